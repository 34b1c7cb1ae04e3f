"""`heatc snapshot` and `check --os-cloud`, against a cloud on loopback."""

import functools
import itertools
import json
import logging
import socket
import sys
import threading
from pathlib import Path

import attrs
import pytest
from cloud_support import cloud_fixture, write_clouds  # noqa: F401
from loopback_cloud import (
    CINDER,
    GLANCE,
    HEAT,
    NEUTRON,
    NOVA,
    OCTAVIA,
    PASSWORD,
    PROJECT,
    Reply,
    flavor,
    image,
    network,
)

from heatc.catalog.snapshot import Bounds, Named, Owned, Property, Quota, Service, loads
from heatc.cloud.connection import connect
from heatc.cloud.errors import CloudError
from heatc.cloud.snapshot import ALL_PARTS, QUICK_PARTS, take_snapshot

LOGIN = "/identity/v3/auth/tokens"
PORT = """
heat_template_version: wallaby
resources:
  port: {type: OS::Neutron::Port, properties: {network: %s}}
"""


def snapshot(heatc):
    outcome = heatc("snapshot", "--os-cloud", "shop")
    assert outcome.status == 0, outcome.err
    return loads(outcome.out)


def part(name):
    return getattr(take_snapshot(connect("shop"), [name]), name)


def failure(heatc):
    """The one line of a snapshot that fails, which must leave the earlier file as it was."""
    Path("cloud.json").write_text("earlier")
    outcome = heatc("snapshot", "--os-cloud", "shop", "-o", "cloud.json")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1), outcome
    assert Path("cloud.json").read_text() == "earlier"
    assert PASSWORD not in outcome.err and "made-up-token" not in outcome.err
    return outcome.err


def in_turn(*replies):
    """Each reply once, and the last for ever."""
    waiting = itertools.chain(replies, itertools.repeat(replies[-1]))
    return lambda _request: next(waiting)


def test_every_part_is_read(cloud, heatc):
    taken = snapshot(heatc)
    assert [name for name in ALL_PARTS if getattr(taken, name) is None] == []
    assert (taken.project, taken.region) == (Named("shop", PROJECT), "One")
    assert taken.services["block-storage"] == Service("3.0", "3.70")
    assert taken.services["compute"].max_microversion == "2.96"
    assert taken.compute_quotas == {"cores": Quota(10, 3)}
    assert taken.template_versions == ("2021-04-16", "wallaby")
    assert taken.key_pairs == (Named("key", "key"),)


def test_nothing_is_changed_and_no_credential_is_kept(cloud, heatc):
    outcome = heatc("snapshot", "--os-cloud", "shop")
    assert {one.path for one in cloud.asked if one.method != "GET"} == {LOGIN}
    for secret in (PASSWORD, *cloud.tokens, cloud.url):
        assert secret not in outcome.out + outcome.err


def test_groups_are_not_listed_where_that_would_create_one(cloud, heatc):
    unused = {"security_group": {"limit": 3, "used": 0, "reserved": 0}}
    cloud.routes[f"{NEUTRON}/quotas/{PROJECT}/details"] = {"quota": unused}
    assert snapshot(heatc).security_groups is None
    assert not any("security-group" in one.path for one in cloud.asked)


@pytest.mark.parametrize("owner", [PROJECT, "another"])
def test_without_quotas_a_network_shows_that_there_is_a_group(owner, cloud):
    cloud.routes[f"{NEUTRON}/quotas/{PROJECT}/details"] = Reply(403, {})
    cloud.routes[f"{NEUTRON}/networks"] = {"networks": [network("a", "1") | {"tenant_id": owner}]}
    assert (part("security_groups") is not None) == (owner == PROJECT)
    assert cloud.times_asked(f"{NEUTRON}/security-groups") == (owner == PROJECT)


def test_services_are_read_at_the_same_time(cloud):
    paths = [f"{NOVA}/flavors/detail", f"{NEUTRON}/networks", f"{CINDER}/types"]
    together = threading.Barrier(len(paths))

    def when_all_have_asked(body, _request):
        together.wait(20)
        return body

    for path in paths:
        cloud.routes[path] = functools.partial(when_all_have_asked, cloud.routes[path])
    assert not take_snapshot(connect("shop"), ["flavors", "networks", "volume_types"]).not_known


def test_the_order_of_a_listing_does_not_show(cloud, heatc):
    texts = []
    for order in ("abc", "cab"):
        cloud.routes[f"{NEUTRON}/networks"] = {"networks": [network(one, one) for one in order]}
        lines = heatc("snapshot", "--os-cloud", "shop").out.splitlines()
        texts.append([line for line in lines if "taken_at" not in line])
    assert texts[0] == texts[1]


def test_a_caller_can_ask_for_less(cloud):
    taken = take_snapshot(connect("shop"), QUICK_PARTS)
    assert taken.type_schemas is None and not taken.not_known
    assert not any("/resource_types/" in one.path for one in cloud.asked)
    cloud.asked.clear()
    assert take_snapshot(connect("shop"), ["flavors"]).images is None
    assert {one.path.split("/")[1] for one in cloud.asked} == {"identity", "compute"}


@pytest.mark.parametrize(
    ("name", "path", "key", "links", "make"),
    [
        ("flavors", f"{NOVA}/flavors/detail", "flavors", "flavors_links", flavor),
        ("networks", f"{NEUTRON}/networks", "networks", "networks_links", network),
        ("volume_types", f"{CINDER}/types", "volume_types", "volume_type_links", network),
        ("images", f"{GLANCE}/images", "images", "next", image),
    ],
)
def test_every_page_is_read(name, path, key, links, make, cloud):
    def page(request):
        start = int(request.query.get("marker", ["-1"])[0]) + 1
        body = {key: [make(f"n{n}", str(n)) for n in range(start, min(start + 2, 5))]}
        # As behind a proxy, the link has a path under which the service cannot be reached.
        href = f"{cloud.url}/inside/{key}?limit=2&marker={start + 1}"
        following = href if links == "next" else [{"rel": "next", "href": href}]
        return body | ({links: following} if body[key] else {})

    cloud.routes[path] = page
    assert [one.id for one in part(name)] == list("01234")
    assert not any(one.path.startswith("/inside") for one in cloud.asked)


def test_a_filter_holds_on_every_page(cloud):
    links = [{"rel": "next", "href": "/lbaas/loadbalancers?limit=1&marker=1"}]
    cloud.routes[f"{OCTAVIA}/loadbalancers"] = in_turn(
        {"loadbalancers": [{}], "loadbalancers_links": links}, {"loadbalancers": [{}]}
    )
    assert part("load_balancer_quotas")["loadbalancer"] == Quota(2, 2)
    last = [one.query for one in cloud.asked if one.path.endswith("/loadbalancers")][-1]
    assert last == {"project_id": [PROJECT], "limit": ["1"], "marker": ["1"]}


def test_server_groups_are_paged_by_offset(cloud):
    groups = [{"name": "g", "id": str(n), "members": []} for n in range(5)]
    cloud.routes[f"{NOVA}/os-server-groups"] = lambda request: {
        "server_groups": groups[int(request.query["offset"][0]) :][:2]
    }
    assert len(part("server_groups")) == 5


@pytest.mark.parametrize(
    "second",
    [
        Reply(403, {"NeutronError": {"message": "no"}}),
        {"networks": [], "networks_links": [{"rel": "next", "href": "/networks?marker=1"}]},
    ],
)
def test_half_a_listing_is_not_known(second, cloud):
    links = [{"rel": "next", "href": "/networks?marker=1"}]
    first = {"networks": [network("a", "1")], "networks_links": links}
    cloud.routes[f"{NEUTRON}/networks"] = in_turn(first, second)
    assert part("networks") is None


def test_hidden_images_are_kept_apart(cloud):
    def images(request):
        if request.query.get("visibility") == ["community"]:
            return Reply(400, b"Invalid visibility value: community")
        return {"images": [image("old", "2") if "os_hidden" in request.query else image("a", "1")]}

    cloud.routes[f"{GLANCE}/images"] = images
    assert [(one.name, one.listed) for one in part("images")] == [("a", True), ("old", False)]


def test_an_expired_token_is_renewed(cloud):
    connection = connect("shop")
    cloud.expired.add(cloud.tokens[0])
    taken = take_snapshot(connection, QUICK_PARTS)
    assert not taken.not_known and len(cloud.tokens) > 1


def test_a_token_that_cannot_be_renewed_ends_the_reading(cloud):
    connection = connect("shop")
    connection.client("compute")
    cloud.expired.add(cloud.tokens[0])
    cloud.routes[LOGIN] = Reply(401, {"error": {"message": "The account is disabled."}})
    with pytest.raises(CloudError, match=r"cannot log in .* The account is disabled"):
        take_snapshot(connection, ["flavors"])


def test_a_refusal_spoils_only_its_part(cloud, heatc):
    cloud.routes[f"{NOVA}/flavors/detail"] = Reply(
        403, {"forbidden": {"message": "Policy says no"}}
    )
    outcome = heatc("snapshot", "--os-cloud", "shop")
    taken = loads(outcome.out)
    assert (outcome.status, taken.flavors, len(taken.images)) == (0, None, 1)
    assert taken.not_known == {"flavors": "compute answered HTTP 403 Forbidden"}
    assert "`flavors` not known" in outcome.err
    assert cloud.times_asked(f"{NOVA}/flavors/detail") == 1


@pytest.mark.parametrize("status", [429, 500, 502, 503, 504])
def test_a_passing_failure_is_tried_again(status, cloud):
    path, busy = f"{NOVA}/flavors/detail", Reply(status, b"<h1>Busy</h1>", (("Retry-After", "0"),))
    cloud.routes[path] = in_turn(busy, busy, cloud.routes[path])
    assert [one.name for one in part("flavors")] == ["tiny"]
    cloud.routes[path] = busy
    assert part("flavors") is None
    assert cloud.times_asked(path) == 6


def test_the_pause_that_a_rate_limit_asks_for_is_kept(cloud, monkeypatch):
    pauses, path = [], f"{NOVA}/flavors/detail"
    monkeypatch.setattr("keystoneauth1.session.time.sleep", pauses.append)
    cloud.routes[path] = in_turn(Reply(429, {}, (("Retry-After", "7"),)), cloud.routes[path])
    assert len(part("flavors")) == 1
    assert pauses == [7]


@pytest.mark.parametrize(
    "answer",
    [b"<html>Log in</html>", [], {}, {"flavors": [1]}, {"flavors": [flavor("a", None)]}],
)
def test_nonsense_is_not_known(answer, cloud):
    cloud.routes[f"{NOVA}/flavors/detail"] = answer
    assert part("flavors") is None


def test_a_missing_service_is_not_known(cloud, heatc):
    del cloud.endpoints["volumev3"]
    taken = snapshot(heatc)
    assert "block-storage" not in taken.services
    assert taken.volume_types is None and taken.volume_quotas is None
    assert taken.not_known["volumes"] == "block-storage is not in the catalog"


def test_a_service_can_be_switched_off(cloud, heatc):
    write_clouds(cloud.clouds, cloud.url, has_load_balancer=False)
    taken = snapshot(heatc)
    assert taken.load_balancer_quotas is None
    assert set(taken.not_known.values()) == {"load-balancer is switched off in clouds.yaml"}
    assert not any(one.path.startswith("/balancer") for one in cloud.asked)


def test_a_cloud_where_nothing_answers_gives_no_snapshot(cloud, heatc):
    cloud.endpoints = {"placement": "/placement"}
    assert "no service could be read" in failure(heatc)


def test_two_things_of_one_name_are_both_kept(cloud, heatc, write):
    cloud.routes[f"{NEUTRON}/networks"] = {"networks": [network("lan", "n2"), network("lan", "n1")]}
    assert [one.id for one in snapshot(heatc).networks] == ["n1", "n2"]
    outcome = heatc("check", write("main.yaml", PORT % "lan"), "--os-cloud", "shop")
    assert outcome.status == 1 and "n1" in outcome.out and "n2" in outcome.out


def test_an_older_cloud_tells_less(cloud):
    for answer in (cloud.routes[NOVA]["version"], *cloud.routes["/compute"]["versions"]):
        answer["version"] = "2.38"
    servers = [{"name": "a", "id": "1", "flavor": {"id": "1"}}, {"id": "2", "flavor": {"id": "9"}}]
    cloud.routes[f"{NOVA}/servers/detail"] = {"servers": servers}
    assert {one.id: one.ram for one in part("servers")} == {"1": 512, "2": None}
    del cloud.routes[f"{NEUTRON}/quotas/{PROJECT}/details"]
    cloud.routes[f"{NEUTRON}/quotas/{PROJECT}"] = {"quota": {"port": 50}}
    assert part("network_quotas") == {"port": Quota(50, None)}


def test_the_use_of_octavias_quotas_is_counted(cloud):
    cloud.routes[f"{OCTAVIA}/pools"] = {"pools": [{"members": [{"id": "1"}, {"id": "2"}]}] * 2}
    assert part("load_balancer_quotas") == {"loadbalancer": Quota(2, 0), "member": Quota(5, 4)}


def test_a_vendors_schema_is_read(cloud):
    size = {"type": "integer", "required": True, "constraints": [{"range": {"min": 1}}]}
    disks = {"type": "list", "update_allowed": True, "schema": {"*": size}}
    cloud.routes[f"{HEAT}/resource_types"] = {"resource_types": ["My::Box", "My::Broken"]}
    cloud.routes[f"{HEAT}/resource_types/My%3A%3ABroken"] = Reply(500, {})
    cloud.routes[f"{HEAT}/resource_types/My%3A%3ABox"] = {
        "properties": {"disks": disks},
        "attributes": {"url": {"type": "string"}, "state": {}},
    }
    (name, schema), *others = part("type_schemas").items()
    assert (name, schema.attributes, others) == ("My::Box", {"state": "any", "url": "string"}, [])
    items = Property("integer", required=True, range=Bounds(min=1))
    assert schema.properties == {"disks": Property("list", update="in_place", items=items)}


def test_what_a_stack_owns_has_no_secret(cloud):
    def resource(name, kind, identity, stack, **nested):
        links = [{"rel": rel, "href": f"/stacks/x/{to}"} for rel, to in nested.items()]
        return {
            "resource_name": name,
            "resource_type": kind,
            "physical_resource_id": identity,
            "resource_status": "CREATE_COMPLETE",
            "links": [*links, {"rel": "stack", "href": f"/stacks/x/{stack}"}],
        }

    stack = {"stack_name": "web", "id": "s1", "stack_status": "CREATE_COMPLETE"}
    cloud.routes[f"{HEAT}/stacks"] = {"stacks": [stack, stack | {"id": "s9", "project": "other"}]}
    cloud.routes[f"{HEAT}/stacks/web/s1/resources"] = {
        "resources": [
            resource("port", "OS::Neutron::Port", "p1", "s2"),
            resource("db", "https://ann:word@files.example/db.yaml?key=1", "s2", "s1", nested="s2"),
            resource("word", "OS::Heat::RandomString", "hunter2", "s1"),
        ]
    }
    (taken,) = part("stacks")
    assert [attrs.evolve(one, status="") for one in taken.resources] == [
        Owned("db", "db.yaml", "", "s2"),
        Owned("db/port", "OS::Neutron::Port", "", "p1"),
        Owned("word", "OS::Heat::RandomString", "", None),
    ]


def test_a_refused_login_is_one_line_without_the_password(cloud, heatc):
    message = f"Wrong password {PASSWORD}\n\x1b[31mfor ann"
    cloud.routes[LOGIN] = Reply(401, {"error": {"message": message}})
    line = failure(heatc)
    assert "cannot log in to cloud `shop`: HTTP 401" in line and "\x1b" not in line


def test_no_secret_reaches_a_log(cloud, heatc, caplog):
    caplog.set_level(logging.DEBUG)
    cloud.routes[f"{NOVA}/flavors/detail"] = lambda request: Reply(500, {"message": request.token})
    outcome = heatc("snapshot", "--os-cloud", "shop")
    assert "`flavors` not known" in outcome.err
    for secret in (PASSWORD, *cloud.tokens):
        assert secret not in caplog.text + outcome.out + outcome.err


def test_names_from_the_cloud_stay_text(cloud, heatc, write):
    odd = "lan\x1b[2J\n::error::x"
    cloud.routes[f"{NEUTRON}/networks"] = {"networks": [network(odd, "n1")]}
    assert snapshot(heatc).networks[0].name == odd
    outcome = heatc("check", write("main.yaml", PORT % "'lan[2J::error::x'"), "--os-cloud", "shop")
    assert outcome.status == 1 and outcome.out.count("::error::x") > 2
    assert "\x1b" not in outcome.out and "\n::error" not in outcome.out


def test_an_unreachable_cloud_is_one_line(cloud, heatc):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}"
        write_clouds(cloud.clouds, url)
        assert f"cannot reach {url}: Connection refused" in failure(heatc)


@pytest.mark.parametrize("path", [LOGIN, f"{NEUTRON}/ports", "/image"])
def test_a_slow_cloud_is_one_line(path, cloud, heatc):
    write_clouds(cloud.clouds, cloud.url, api_timeout=0.5)
    cloud.routes[path] = lambda _request: cloud.closing.wait()
    line = failure(heatc)
    assert "took more than" in line or "did not answer in time" in line


def test_the_whole_reading_has_a_limit(cloud):
    with pytest.raises(CloudError, match=r"took more than 0\.05 seconds"):
        connect("shop").in_time(cloud.closing.wait, 0.05)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f'clouds:\n  shop:\n    auth: {{password: "{PASSWORD}\n', "not valid YAML at line"),
        ("clouds: {other: {}}", "shop was not found"),
        ("clouds: {shop: {auth: {username: ann}}}", "auth_url"),
        ("clouds: {shop: 3}", "cannot use cloud `shop`"),
    ],
)
def test_a_faulty_clouds_yaml_is_one_line(text, words, cloud, heatc):
    cloud.clouds.write_text(text)
    assert words in failure(heatc)


def test_without_the_extra_the_error_names_it(cloud, heatc, monkeypatch):
    monkeypatch.setitem(sys.modules, "openstack", None)
    assert "extra `openstack`" in failure(heatc)


def test_os_variables_serve_a_cloud_command_and_no_other(cloud, heatc, write, monkeypatch):
    monkeypatch.setenv("OS_CLOUD", "shop")
    template = write("main.yaml", PORT % "absent")
    write("heatc.toml", '[stacks.web]\ntemplate = "main.yaml"\nstack_name = "web"\n')
    assert heatc("check", template).status == heatc("compile", "web").status == 0
    assert heatc("diff", "web").status == 2
    assert cloud.asked == []
    assert json.loads(heatc("snapshot").out)["project"]["name"] == "shop"


def test_a_check_against_the_cloud_writes_nothing(cloud, heatc, write, tmp_path):
    assert heatc("check", write("main.yaml", PORT % "private"), "--os-cloud", "shop").status == 0
    outcome = heatc("check", write("main.yaml", PORT % "privat"), "--os-cloud", "shop")
    assert outcome.status == 1 and "`private`" in outcome.out
    assert sorted(one.name for one in tmp_path.iterdir()) == ["clouds.conf", "main.yaml"]
    assert heatc("check", "--os-cloud", "shop", "--snapshot", "cloud.json").status == 2
