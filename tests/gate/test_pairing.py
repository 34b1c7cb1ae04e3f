"""Which environments discovery and `heatc init` give to which templates."""

import tomllib

import pytest
from gate_support import HOT, NET, check, template

NUMBER = {"type": "number"}
COUNT = template({"count": NUMBER})
BAD_COUNT = "parameters:\n  count: many\n"


def numbers(*names):
    return template(dict.fromkeys(names, NUMBER))


def values(section="parameters", **given):
    return f"{section}:\n" + "".join(f"  {name}: {value}\n" for name, value in given.items())


@pytest.mark.parametrize(
    ("path", "environment"),
    [
        ("web.yaml", "web-env.yaml"),
        ("web.yaml", "web-environment.yml"),
        ("web.yaml", "Web.Environment.yaml"),
        ("web.yaml", "env_web.yaml"),
        ("web.yaml", "web.params.yaml"),
        ("web.yaml", "web-prod.yaml"),
        ("web.yaml", "web-env-prod.yaml"),
        ("web.yaml", "environments/web.yaml"),
        ("web.yaml", "env/web-env.yaml"),
        ("web.yaml", "envs/web/prod.yaml"),
        ("web.yaml", "envs/prod/web.yaml"),
        ("web-template.yaml", "web-env.yaml"),
        ("set-env.yaml", "set-env-env.yaml"),
        ("templates/web.yaml", "environments/web.yaml"),
    ],
)
def test_a_name_decides_between_templates_that_are_alike(write, heatc, path, environment):
    write(path, COUNT)
    write(path.replace(path.rpartition("/")[2], "other.yaml"), COUNT)
    write(environment, BAD_COUNT)
    expected = [(environment, "error", "type-mismatch")]
    assert check(heatc).found == check(heatc, "--changed", environment).found == expected
    assert check(heatc, "--changed", environment).summary["stacks"] == 1


@pytest.mark.parametrize("section", ["parameters", "parameter_defaults"])
@pytest.mark.parametrize("environment", ["env.yaml", "prod.yaml", "environments/prod.yaml"])
def test_content_decides_where_the_name_says_nothing(write, heatc, environment, section):
    write("web.yaml", COUNT)
    write("db.yaml", numbers("size"))
    write(environment, values(section, count="many"))
    assert check(heatc).found == [(environment, "error", "type-mismatch")]


@pytest.mark.parametrize("environment", ["web-env.yaml", "environments/prod.yaml"])
def test_a_misspelt_name_is_one_error(write, heatc, environment):
    write("web.yaml", COUNT)
    write(environment, values(cuont=1))
    assert check(heatc).found == [(environment, "error", "unknown-parameter")]


@pytest.mark.parametrize(
    "content", ["paramters:\n  count: 1\n", "parameters:\ncount: 1\n", "parameters:\n\tcount: 1\n"]
)
def test_a_namesake_that_heat_refuses_is_reported(write, heatc, content):
    write("web.yaml", COUNT)
    write("web-env.yaml", content)
    assert {found[:2] for found in check(heatc).found} == {("web-env.yaml", "error")}


def test_content_overrules_a_name_that_it_has_nothing_in_common_with(write, heatc):
    write("web.yaml", numbers("size"))
    write("site.yaml", COUNT)
    write("environments/web.yaml", BAD_COUNT)
    assert check(heatc).found == [("environments/web.yaml", "error", "type-mismatch")]


def test_each_file_that_is_left_unread_is_named(write, heatc):
    write("a.yaml", COUNT)
    write("b.yaml", COUNT)
    write("solo/c.yaml", COUNT)
    unread = {
        "either.yaml": BAD_COUNT,
        "other-release/a-env.yaml": BAD_COUNT,
        "services.yaml": values(locale="en"),
        "solo/env.example.yaml": BAD_COUNT,
        "solo/mostly-foreign.yaml": values(count="many", host="a", port=1),
    }
    for name, content in unread.items():
        write(name, content)
    write("pipeline.yaml", "parameters:\n- name: image\n")
    write("site.yaml", values("parameter_defaults", colour="teal"))
    done = check(heatc)
    assert done.found == []
    assert done.summary["skipped"] == {"unread": [*unread], "unpaired": ["site.yaml"]}
    assert all(f"`{name}`" in done.err for name in unread)
    assert check(heatc, "--changed", "either.yaml").summary["skipped"] == {
        "unread": ["either.yaml"]
    }


def test_a_file_that_maps_its_namesake_is_for_the_parent(write, heatc):
    write("main.yaml", template({"count": NUMBER}, a="Site::Net"))
    write("net.yaml", NET)
    write("net-env.yaml", values(count=1) + "resource_registry: {Site::Net: net.yaml}")
    done = check(heatc)
    assert (done.found, done.summary["assumed"], done.summary["stacks"]) == ([], {}, 1)


def test_a_nested_template_with_values_of_its_own_is_a_root_too(write, heatc):
    write("main.yaml", template(a=("node.yaml", {"count": 1})))
    write("node.yaml", COUNT)
    write("node-env.yaml", BAD_COUNT)
    assert check(heatc).found == [("node-env.yaml", "error", "type-mismatch")]


def test_the_parameter_files_of_aws_tools_are_not_paired(write, heatc):
    write("app.yaml", "Resources:\n  Queue:\n    Type: AWS::SQS::Queue\n")
    write("app-params.yaml", values(Stage="prod"))
    write("app-env.json", '{"Parameters": {"Stage": "prod"}}')
    done = check(heatc)
    assert (done.found, done.summary["skipped"]) == ([], {"unread": ["app-params.yaml"]})


def test_nothing_is_guessed_beside_an_environment_that_is_given(write, heatc):
    write("web.yaml", COUNT)
    write("dev.yaml", values(count=1, cuont=1))
    write("prod.yaml", values(count=2))
    assert check(heatc, ".", "-e", "prod.yaml").found == []


def test_a_default_is_not_relied_on_where_another_file_sets_it(write, heatc):
    text = {"type": "string", "default": "fill in"}
    subnet = {"network": "a", "cidr": {"get_param": "cidr"}, "name": {"get_param": "name"}}
    write("web.yaml", template({"cidr": text, "name": text}, a=("OS::Neutron::Subnet", subnet)))
    write("env/addresses.yaml", values(cidr="10.0.0.0/24"))
    write("env/names.yaml", values(name="inside"))
    assert check(heatc).found == []
    (stack,) = stacks(heatc).values()
    assert stack["environments"] == ["env/addresses.yaml", "env/names.yaml"]


class TestUnsetParameter:
    WARNED = ("web.yaml", "warning", "unset-parameter")

    def test_names_the_environments_that_lack_it(self, write, heatc):
        write("web.yaml", numbers("count", "size"))
        write("env/dev.yaml", values(count=1, size=1))
        write("env/prod.yaml", values(count=1))
        write("env/test.yaml", values(count=1, size=""))
        done = check(heatc)
        assert done.found == [self.WARNED]
        assert (
            "`size` has no default, and `env/prod.yaml` and `env/test.yaml` give"
            in (done.diagnostics[0]["message"])
        )
        assert check(heatc, "-P", "size=1").found == []
        assert check(heatc, "--require-parameters").found == [
            ("web.yaml", "error", "missing-parameter")
        ]

    def test_a_shared_file_lies_beneath_the_others(self, write, heatc):
        write("web.yaml", numbers("count", "size"))
        write("env/common.yaml", values(count="fill in", size=1))
        write("env/prod.yaml", values(count=1))
        done = check(heatc)
        assert (done.found, done.summary["environments"]) == ([], 2)

    def test_a_file_that_only_maps_types_claims_nothing(self, write, heatc):
        write("web.yaml", COUNT)
        write("web-env.yaml", "resource_registry: {Site::Net: OS::Neutron::Net}")
        assert check(heatc).found == []

    def test_nor_do_defaults_that_are_paired_by_content(self, write, heatc):
        write("web.yaml", numbers("count", "size"))
        write("large.yaml", values("parameter_defaults", count=9))
        done = check(heatc)
        assert (done.found, done.summary["stacks"]) == ([], 2)

    def test_defaults_of_a_namesake_count_if_they_set_half(self, write, heatc):
        write("web.yaml", numbers("a", "b", "c"))
        write("web-env.yaml", values("parameter_defaults", a=1))
        assert check(heatc).found == []
        write("web-env.yaml", values("parameter_defaults", a=1, b=1))
        assert check(heatc).found == [self.WARNED]

    def test_a_secret_is_missed_only_among_secrets(self, write, heatc):
        secret = {"type": "string", "hidden": True}
        write("web.yaml", template({"count": NUMBER, "key": secret, "token": secret}))
        write("web-env.yaml", values(count=1))
        assert check(heatc).found == []
        write("web-env.yaml", values(count=1, key="hunter2"))
        assert check(heatc).found == [self.WARNED]

    def test_its_excerpt_shows_no_secret(self, write, heatc):
        declared = "a: {type: number}, b: {type: number}, c: {type: string, hidden: true, default: "
        write("web.yaml", f"{HOT}parameters: {{{declared}hunter2}}}}\n")
        write("web-env.yaml", values(a=1))
        out = heatc("check").out
        assert "unset-parameter" in out and "hunter2" not in out


def stacks(heatc):
    return tomllib.loads(heatc("init", "--print").out).get("stacks", {})


class TestInit:
    def test_each_deployment_is_a_stack(self, write, heatc):
        write("web.yaml", COUNT)
        write("environments/dev.yaml", values(count=1))
        write("environments/prod.yaml", values(count=2))
        assert {name: one["environments"] for name, one in stacks(heatc).items()} == {
            "web-dev": ["environments/dev.yaml"],
            "web-prod": ["environments/prod.yaml"],
        }

    def test_takes_nothing_from_another_release(self, write, heatc):
        for release in ("queens", "rocky"):
            write(f"{release}/main.yaml", template(a="Site::Net"))
        write("queens/lib/registry.yaml", "resource_registry: {Site::Net: OS::Neutron::Net}")
        assert stacks(heatc) == {
            "main": {"template": "queens/main.yaml", "environments": ["queens/lib/registry.yaml"]}
        }
        heatc("init")
        assert check(heatc).found == []

    def test_takes_from_a_folder_that_releases_share(self, write, heatc):
        for release in ("queens", "rocky"):
            write(f"{release}/main.yaml", template(a="Site::Net"))
        write("common/registry.yaml", "resource_registry: {Site::Net: OS::Neutron::Net}")
        assert [one["environments"] for one in stacks(heatc).values()] == [
            ["common/registry.yaml"]
        ] * 2

    @pytest.mark.parametrize("other", ["OS::Neutron::Net", "OS::Neutron::Subnet"])
    def test_switches_on_nothing_that_brings_a_new_error(self, write, heatc, other):
        write("main.yaml", template(a=("Site::Net", {"shared": True})))
        write("a.yaml", f"resource_registry: {{Site::Net: {other}}}")
        write("b.yaml", "resource_registry: {Site::Net: OS::Neutron::Port}")
        assert "new error" in heatc("init", "--print").out
        heatc("init")
        assert check(heatc).found == []

    def test_an_error_that_is_there_already_is_no_doubt(self, write, heatc):
        write("web.yaml", COUNT)
        write("web-env.yaml", BAD_COUNT)
        assert stacks(heatc)["web"]["environments"] == ["web-env.yaml"]
