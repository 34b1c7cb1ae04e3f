"""What a real cloud cannot be asked: older services, missing parts and open conditions."""

import cProfile

import attrs
import pytest
from snapshot_support import codes, diagnostics, seeded, stack, with_room

from heatc.catalog.snapshot import Property, Service, Snapshot, TypeSchema
from heatc.frontend.heat.cloud_types import types_of
from heatc.limits import CloudLimits
from heatc.pipeline import Compiler, Request, Settings
from heatc.rules.runner import run_rules
from snapshot_cases import SEED

OVER_QUOTA = [("error", "quota-exceeded")]
SERVER = "type: OS::Nova::Server, properties: {image: cirros, flavor: m1.tiny"
NO_NETWORK = "networks: [{allocate_network: none}]"


@pytest.fixture
def main(write):
    return lambda text, **options: write("main.yaml", stack(text, **options))


def with_nova(microversion):
    return seeded(services=seeded().services | {"compute": Service("2.1", microversion)})


def with_schema(name, schema):
    offered = tuple({*seeded().resource_types, name})
    return seeded(resource_types=offered, type_schemas={name: schema})


def test_every_missing_name_is_reported_at_once_with_the_nearest(main):
    root = main("""
        resources:
          server:
            type: OS::Nova::Server
            properties:
              image: ubunto
              flavor: m1.smal
              networks: [{network: wan}]
    """)
    image, flavor, network = diagnostics(root, seeded())
    assert image.help == "did you mean `ubuntu`?"
    assert flavor.help.startswith("did you mean `m1.small`")
    assert network.message == "the cloud has no network `wan`"
    assert "`private`" in network.help


def test_a_hidden_name_is_not_shown(main):
    root = main("""
        parameters: {image: {type: string, hidden: true}}
        resources:
          disk: {type: OS::Cinder::Volume, properties: {size: 1, image: {get_param: image}}}
    """)
    (found,) = diagnostics(root, seeded(), parameters={"image": "ubunto"})
    assert found.code == "missing-in-cloud"
    assert "ubunt" not in f"{found.message} {found.help}"


_OPTIONAL_PARTS = [one.name for one in attrs.fields(Snapshot) if one.default is None]


@pytest.mark.parametrize("part", _OPTIONAL_PARTS)
def test_one_part_that_is_not_known_brings_no_finding(part, main):
    root = main(
        """
        resources:
          port:
            type: OS::Neutron::Port
            properties:
              network: private
              security_groups: [web]
              fixed_ips: [{ip_address: 10.0.0.50}]
          address:
            type: OS::Neutron::FloatingIP
            properties: {floating_network: public, port_id: {get_resource: port}}
          route:
            type: OS::Neutron::ExtraRouteSet
            properties:
              router: ROUTER
              routes: [{destination: 10.50.0.0/24, nexthop: 10.0.0.50}]
          disk: {type: OS::Cinder::Volume, properties: {size: 1, volume_type: multiattach}}
          server:
            type: OS::Nova::Server
            properties:
              image: cirros
              flavor: m1.tiny
              key_name: demo-key
              availability_zone: nova
              networks: [{port: {get_resource: port}}, {network: lonely}]
    """.replace("ROUTER", seeded().routers[0].id)
    )
    assert codes(root, seeded(**{"type_schemas": None, part: None})) == []


# What the cloud offers


@pytest.mark.parametrize(
    ("resource", "code", "before", "since"),
    [
        (SERVER + "}", "server-without-networks", "2.36", "2.37"),
        (f"{SERVER}, {NO_NETWORK}, personality: {{a: b}}}}", "resource-rule", "2.56", "2.57"),
        (
            "type: OS::Nova::KeyPair, properties: {name: new}",
            "resource-rule",
            "2.91",
            "2.100",
        ),
        (
            "type: OS::Nova::Quota, properties: {project: web, injected_files: 1}",
            "server-quota-retired",
            "2.56",
            "2.57",
        ),
    ],
)
def test_a_microversion_settles_a_warning(resource, code, before, since, main):
    root = main(f"resources:\n  thing: {{{resource}}}")
    found = [
        codes(root, attrs.evolve(with_nova(version), resource_types=None))
        for version in (before, since, None)
    ]
    assert found == [[], [("error", code)], [("warning", code)]]


def test_a_property_needs_its_microversion(main):
    root = main(
        f"resources:\n  server: {{{SERVER}, networks: [{{network: private}}], tags: [a]}}}}"
    )
    assert codes(root, with_nova("2.25")) == [("error", "feature-not-offered")]
    assert codes(root, with_nova("2.26")) == []


@pytest.mark.parametrize(("version", "is_lacking"), [("wallaby", True), ("rocky", False)])
def test_a_nested_template_needs_its_version(version, is_lacking, main, write):
    write("inner.yaml", stack("resources: {}", version))
    root = main("resources: {inner: {type: inner.yaml}}", version="2018-08-31")
    found = codes(root, seeded(template_versions=("2018-08-31", "rocky")))
    assert found == [("error", "version-not-offered")] * is_lacking


def test_a_type_that_the_registry_replaces_need_not_be_offered(main, write):
    root = main("resources: {box: {type: OS::Swift::Container}}")
    mapping = write("env.yaml", "resource_registry: {OS::Swift::Container: OS::Heat::None}")
    assert codes(root, seeded()) == [("error", "type-not-offered")]
    assert codes(root, seeded(), environments=(str(mapping),)) == []


def test_this_releases_schemas_change_no_shipped_type():
    assert len(seeded().type_schemas) > 50
    assert types_of(seeded()) == {}


@pytest.mark.parametrize(
    ("properties", "attribute", "wanted"),
    [
        ("{size: 1}", "url", []),
        ("{size: 1, sise: 1}", "url", ["unknown-property"]),
        ("{}", "url", ["missing-property"]),
        ("{size: 1}", "uri", ["unknown-attribute"]),
        ("{size: 1, network: privat}", "url", ["missing-in-cloud"]),
    ],
)
def test_a_vendors_type_has_the_clouds_schema(properties, attribute, wanted, main):
    fields = {
        "size": Property("integer", required=True),
        "network": Property("string", formats=("neutron.network",)),
    }
    root = main(f"""
        resources: {{cache: {{type: Acme::Cache::Node, properties: {properties}}}}}
        outputs: {{where: {{value: {{get_attr: [cache, {attribute}]}}}}}}
    """)
    snapshot = with_schema("Acme::Cache::Node", TypeSchema(fields, {"url": "string"}))
    assert [code for _, code in codes(root, snapshot)] == wanted


def test_an_older_heat_lacks_a_property(main):
    today = seeded().type_schemas["OS::Neutron::Net"]
    older = {name: one for name, one in today.properties.items() if name != "tags"}
    snapshot = with_schema("OS::Neutron::Net", TypeSchema(older, today.attributes))
    text = "resources: {network: {type: OS::Neutron::Net, properties: {%s}}}"
    assert codes(main(text % "tags: [a]"), snapshot) == [("error", "unknown-property")]
    assert codes(main(text % "name: a"), snapshot) == []


@pytest.mark.parametrize(("network", "is_warned"), [("public", True), ("private", False)])
def test_only_its_owner_chooses_addresses_on_a_shared_network(network, is_warned, main):
    shared = tuple(attrs.evolve(one, shared=True) for one in seeded().networks)
    root = main(f"""
        resources:
          port:
            type: OS::Neutron::Port
            properties: {{network: {network}, mac_address: "fa:16:3e:00:00:77"}}
    """)
    assert codes(root, seeded(networks=shared)) == [("warning", "needs-admin")] * is_warned
    offered = (*seeded().resource_types, "OS::Nova::Flavor")
    assert codes(root, seeded(networks=shared, resource_types=offered)) == []


# Sums


def test_each_quota_that_is_passed_has_its_sum(main):
    root = main(f"""
        resources:
          database: {{{SERVER.replace("tiny", "large")}, {NO_NETWORK}}}}}
          web:
            type: OS::Heat::ResourceGroup
            properties: {{count: 3, resource_def: {{{SERVER}, {NO_NETWORK}}}}}}}
    """)
    found = diagnostics(root, with_room("compute", cores=6, instances=3))
    assert sorted(one.message for one in found) == [
        "Nova's quota `cores` is 7, and 8 would be needed: "
        "1 in use + 4 for `database` + 3 for the 3 of `web/*`",
        "Nova's quota `instances` is 4, and 5 would be needed: "
        "1 in use + 3 for the 3 of `web/*` + 1 for `database`",
    ]
    assert codes(root, with_room("compute", cores=7, instances=4)) == []


def test_what_an_open_condition_brings_is_a_warning(main):
    root = main("""
        parameters: {large: {type: boolean}}
        conditions: {is_large: {get_param: large}, is_small: {not: is_large}}
        resources:
          ample: {type: OS::Cinder::Volume, condition: is_large, properties: {size: 5}}
          small: {type: OS::Cinder::Volume, condition: is_small, properties: {size: 3}}
    """)
    assert codes(root, with_room("volume", gigabytes=5)) == []
    tight = with_room("volume", gigabytes=4)
    assert codes(root, tight) == [("warning", "quota-exceeded")]
    assert codes(root, tight, parameters={"large": True}) == OVER_QUOTA
    assert codes(root, tight, parameters={"large": False}) == []


def test_what_is_not_known_counts_as_the_least(main):
    root = main("""
        parameters: {size: {type: number}, count: {type: number}}
        resources:
          disk: {type: OS::Cinder::Volume, properties: {size: {get_param: size}}}
          disks:
            type: OS::Heat::ResourceGroup
            properties:
              count: {get_param: count}
              resource_def: {type: OS::Cinder::Volume, properties: {size: 9}}
    """)
    assert "error" not in dict(codes(root, with_room("volume", gigabytes=1)))
    assert codes(root, with_room("volume", gigabytes=0)) == OVER_QUOTA


@pytest.fixture
def seed(write):
    return write("seed.yaml", SEED.read_text())


def full():
    """The snapshot, with each quota that counts something set to what is used."""
    parts = {}
    for field in ("compute_quotas", "network_quotas", "volume_quotas"):
        quotas = getattr(seeded(), field).items()
        parts[field] = {name: attrs.evolve(one, limit=one.used) for name, one in quotas if one.used}
    return seeded(**parts)


@pytest.mark.parametrize("by", ["name", "id"])
def test_a_deployed_stack_fits_in_what_it_holds(by, seed):
    (deployed,) = seeded().stacks
    assert codes(seed, full(), stack_name=getattr(deployed, by)) == []


@pytest.mark.parametrize("stack_name", [None, "another"])
def test_any_other_stack_is_new(stack_name, seed):
    found = diagnostics(seed, full(), stack_name=stack_name)
    passed = {one.message.split("`")[1] for one in found if one.code == "quota-exceeded"}
    assert passed == {
        *("instances", "cores", "ram", "network", "subnet", "port", "router", "floatingip"),
        *("security_group", "security_group_rule", "volumes", "gigabytes"),
        *("volumes___DEFAULT__", "gigabytes___DEFAULT__"),
    }


def test_where_heat_does_not_say_what_a_stack_holds_no_sum_is_made(seed):
    assert codes(seed, attrs.evolve(full(), stacks=None), stack_name="seed") == []


def test_a_project_over_its_quota_keeps_what_it_has(seed):
    assert codes(seed, with_room("volume", gigabytes=-2), stack_name="seed") == []


def test_a_replacement_that_the_caller_knows_of_needs_room(seed):
    request = {"stack_name": "seed", "replaced": frozenset({"data"})}
    assert codes(seed, with_room("volume", gigabytes=1), **request) == OVER_QUOTA
    assert codes(seed, with_room("volume", gigabytes=2), **request) == []


def test_the_work_grows_in_step_with_the_stack(main, write):
    write(
        "member.yaml",
        stack("""
            parameters:
              cidr: {type: string}
              image: {type: string, default: ubunto, constraints: [custom_constraint: glance.image]}
            resources:
              network: {type: OS::Neutron::Net, properties: {name: {get_param: OS::stack_name}}}
              subnet:
                type: OS::Neutron::Subnet
                properties: {network: {get_resource: network}, cidr: {get_param: cidr}}
              interface:
                type: OS::Neutron::RouterInterface
                properties: {router: router1, subnet: {get_resource: subnet}}
              port: {type: OS::Neutron::Port, properties: {network: private}}
              address:
                type: OS::Neutron::FloatingIP
                properties: {floating_network: public, port_id: {get_resource: port}}
        """),
    )

    def calls_for(count):
        root = main(f"""
            resources:
              members:
                type: OS::Heat::ResourceGroup
                properties:
                  count: {count}
                  resource_def: {{type: member.yaml, properties: {{cidr: 172.16.%index%.0/24}}}}
        """)
        model = (
            Compiler(Settings(root=str(root.parent)))
            .analyse(Request(template=str(root), snapshot=seeded(type_schemas=None)))
            .model
        )
        with cProfile.Profile() as profile:
            assert any(run_rules(model, {}, lambda: None))
        return sum(one.callcount for one in profile.getstats())

    calls_for(1)
    small, large = calls_for(10), calls_for(60)
    assert large < 6.3 * small


@pytest.mark.parametrize(
    ("most", "stack_name", "wanted"), [(1, None, ["cloud-limit"]), (1, "seed", []), (2, None, [])]
)
def test_a_new_stack_needs_a_place_among_the_projects(most, stack_name, wanted, main):
    root = main("resources: {}")
    settings = Settings(root=str(root.parent), cloud=CloudLimits(max_stacks_per_tenant=most))
    request = Request(template=str(root), snapshot=seeded(), stack_name=stack_name)
    assert [one.code for one in Compiler(settings).analyse(request).diagnostics] == wanted
