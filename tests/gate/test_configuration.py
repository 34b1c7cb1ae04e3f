"""heatc.toml, and what each command makes of it."""

import json
import os
import subprocess
import tomllib
from pathlib import Path

import pytest
from gate_support import NET, SURPRISE, TYPO, check, template

from heatc import lean
from heatc.pipeline import Request
from heatc.project.config import Stack

SIZED = template(
    {"size": {"type": "number", "constraints": [{"range": {"max": 5}}]}},
    disk=("OS::Cinder::Volume", {"size": {"get_param": "size"}}),
    net="Site::Net",
)
VARIANTS = """
    [stacks.site]
    template = "main.yaml"
    environments = ["none.yaml"]
    parameters = { size = 1 }

    [stacks.site.variants]
    small = {}
    real = { environments = ["real.yaml"], parameters = { size = 2 } }
    huge = { parameters = { size = 9 } }
"""


@pytest.fixture
def site(write):
    write("main.yaml", SIZED)
    write("none.yaml", "resource_registry: {Site::Net: OS::Heat::None}")
    write("real.yaml", "resource_registry: {Site::Net: OS::Neutron::Net}")
    write("heatc.toml", VARIANTS)


def made(heatc, *arguments):
    assert heatc("compile", *arguments, "-o", "plan.json").status == 0
    return json.loads(heatc("run", "plan.json", "--simulate", "--format", "json").out)["resources"]


def test_the_first_formats_are_still_read(heatc, monkeypatch):
    monkeypatch.chdir(Path(__file__).with_name("formats") / "1")
    done = check(heatc)
    assert (done.status, done.found, done.summary["stacks"]) == (0, [], 2)
    assert done.summary["baselined"] == 2
    assert check(heatc, "--no-baseline").found == [
        ("main.yaml", "error", "yaml-surprise"),
        ("main.yaml", "error", "unknown-property"),
    ]


def test_a_stack_can_say_all_that_a_request_holds():
    # These are chosen by the command and by discovery, not by the stack.
    wanted = lean.fields(Request).keys() - {
        "evaluate_everything",
        "is_part",
        "is_update",
        "is_held_against_snapshot",
        "replaced",
        "groups",
        # A stack has `regions`, and is checked once for each.
        "region",
    }
    assert wanted <= lean.fields(Stack).keys()


def test_every_variant_is_checked(site, heatc):
    for arguments in ((), ("site",)):
        done = check(heatc, *arguments)
        assert (done.found, done.summary["stacks"]) == ([("main.yaml", "error", "constraint")], 3)
    assert check(heatc, "site:small").status == 0


def test_other_commands_take_a_name_and_flags_go_over_it(site, heatc, monkeypatch):
    os.mkdir("sub")
    monkeypatch.chdir("sub")
    real = made(heatc, "site:real")
    assert (real["net"]["type"], real["disk"]["properties"]["size"]) == ("OS::Neutron::Net", 2)
    changed = made(heatc, "site:small", "-P", "size=4", "-e", "../real.yaml")
    assert (changed["net"]["type"], changed["disk"]["properties"]["size"]) == (
        "OS::Neutron::Net",
        4,
    )
    assert "disk" in json.loads(heatc("graph", "site:real", "--format", "json").out)["nodes"]


def test_diff_takes_a_name(site, write, heatc):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for command in (["init"], ["add", "."], ["commit", "-m", "Start"]):
        subprocess.run([*git, *command], check=True, capture_output=True, env=environment)
    write("real.yaml", "resource_registry: {Site::Net: OS::Neutron::Router}")
    done = heatc("diff", "site:real", "--base", "HEAD", "--format", "json")
    actions = {one["address"]: one["action"] for one in json.loads(done.out)["changes"]}
    assert actions == {"disk": "none", "net": "replace"}


@pytest.mark.parametrize(
    ("name", "words"), [("site", "name one of `site:small`"), ("site:rael", "mean `site:real`?")]
)
def test_a_name_must_pick_one_stack(site, heatc, name, words):
    done = heatc("compile", name)
    assert done.status == 2
    assert words in done.err


def test_a_named_file_is_a_root_and_its_stacks_are_pointed_to(site, heatc):
    done = check(heatc, "main.yaml")
    assert done.found == [("main.yaml", "error", "unknown-type")]
    assert "name `site:small`" in done.err


def test_a_stack_may_be_named_after_its_folder(write, heatc):
    write("web/main.yaml", NET)
    write("web/other.yaml", TYPO)
    write("heatc.toml", '[stacks.web]\ntemplate = "web/main.yaml"')
    assert (check(heatc, "web").status, check(heatc, "./web").status) == (0, 1)
    assert heatc("compile", "web").status == 0


def test_pyproject_counts_only_with_its_table_and_the_search_stops_at_git(
    write, heatc, monkeypatch
):
    write("heatc.toml", "not toml")
    write("repo/.git/HEAD", "")
    write("repo/main.yaml", template(a="Vendor::Thing"))
    write("repo/pyproject.toml", "[tool.heatclient]\nnot toml")
    monkeypatch.chdir("repo")
    assert check(heatc).status == 1
    write("repo/pyproject.toml", '[tool.heatc]\nallowed_types = ["Vendor::*"]')
    assert (check(heatc).status, check(heatc, "--no-config").status) == (0, 1)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("exclud = []", ":1: there is no key `exclud`; did you mean `exclude`?"),
        (
            "[stacks.a]\ntemplate = 'a'\n[stacks.b]\ntemplate = 'a'\nenvironment = []",
            ":5: there is",
        ),
        ("[stacks.a.variants.b]\nvariants = {}", "no key `variants` in `[stacks.a.variants.b]`"),
        ("[stacks.a]\nregion = 'x'", ":1: stack `a` has no `template`"),
        ("[stacks.'a:b']\ntemplate = 'a'", "`a:b` cannot be a name"),
        ("stacks = 1", "`stacks` must be a table"),
        ("[stacks.a.parameters]\nday = 2024-01-01", "put a date in quotes"),
        ("[severity]\nduplicate-keys = 'off'", ":2: there is no code `duplicate-keys`"),
        ("[severity]\ncycle = 'warn'", "did you mean `warning`?"),
        ("[ignore]\n'a/' = ['cycel']", "did you mean `cycle`?"),
        ("deny = ['warning']", "did you mean `warnings`?"),
        ("[limits]\nfile_sizes = 1", "did you mean `file_size`?"),
        ("[limits]\nresources = -1", "must be above 0"),
        ("[limits]\nresources = true", "must be a whole number"),
        ("[cloud]\nmemory_quota = 1.5", "must be a whole number"),
        ("account = 123", "must be a string"),
        ("exclude = 'a'", "must be a list"),
        ("exclude = ['*a*a*a*a*a*a*a*b']", "at most 6 wildcards"),
        ("target = 'hot'", "`target` cannot take `hot`"),
        ("a = [", "this is not TOML"),
        (b"# \xe9", "not UTF-8"),
    ],
)
def test_a_faulty_configuration_is_refused_with_its_place(write, heatc, content, words):
    write("main.yaml", NET)
    write("heatc.toml", content)
    done = heatc("check")
    assert (done.status, done.out) == (2, "")
    assert done.err.startswith("heatc: error: heatc.toml")
    assert words in done.err


@pytest.mark.parametrize(
    "content",
    [
        "allowed_folders = ['../outside']",
        "url_mappings = { 'https://example.org/' = '../outside' }",
        "type_files = ['../outside/a.yaml']",
        "baseline = '../outside/new.json'",
        "[stacks.a]\ntemplate = 'link/a.yaml'",
        "[stacks.a]\ntemplate = 'main.yaml'\nenvironments = ['../outside/a.yaml']",
        "[stacks.a]\ntemplate = 'main.yaml'\nparameter_files = ['../outside/a.yaml']",
        "[stacks.a]\ntemplate = 'main.yaml'\nparameters_from = { a = '../outside/a.yaml' }",
    ],
)
def test_a_configuration_cannot_reach_outside_unless_the_user_allows(
    write, heatc, monkeypatch, content
):
    write("outside/a.yaml", NET)
    write("repo/main.yaml", NET)
    write("repo/heatc.toml", content)
    monkeypatch.chdir("repo")
    os.symlink("../outside", "link")
    done = heatc("check")
    assert done.status == 2
    assert "leads outside the project" in done.err
    assert "outside the project;" not in heatc("check", "--allow-dir", "../outside").err


@pytest.mark.parametrize("name", ["heatc.toml", "heatc-baseline.json"])
def test_a_link_in_the_place_of_our_files_is_not_followed_out(write, heatc, monkeypatch, name):
    outside = write("outside.txt", "password = 1")
    write("repo/main.yaml", NET)
    monkeypatch.chdir("repo")
    os.symlink(outside, name)
    done = heatc("check", "--write-baseline")
    assert (done.status, outside.read_text()) == (2, "password = 1")
    assert "is a link that leads outside" in done.err


def test_the_configurations_folder_is_the_root(write, heatc):
    write(".git/HEAD", "")
    write("net.yaml", NET)
    write("sub/main.yaml", template(a="../net.yaml"))
    assert check(heatc, "sub/main.yaml").found == []
    write("sub/heatc.toml", "")
    assert check(heatc, "sub/main.yaml").found == [("sub/main.yaml", "error", "forbidden-file")]


def test_an_excluded_file_counts_only_for_errors_in_a_stack_that_nests_it(write, heatc):
    write("heatc.toml", 'exclude = ["vendor/"]')
    write("vendor/alone.yaml", TYPO)
    write("vendor/used.yaml", SURPRISE + "resources:\n  a: {type: OS::Nova::Sevrer}\n")
    write("main.yaml", template(a="vendor/used.yaml"))
    done = check(heatc)
    assert done.found == [("vendor/used.yaml", "error", "unknown-type")]
    assert done.summary["skipped"] == {"excluded": ["vendor"]}


@pytest.mark.parametrize(
    ("level", "status", "found"),
    [("off", 0, []), ("warning", 0, ["warning"]), ("error", 1, ["error"])],
)
@pytest.mark.parametrize(("code", "content"), [("yaml-surprise", SURPRISE), ("unknown-type", TYPO)])
def test_severity(write, heatc, level, status, found, code, content):
    write("main.yaml", content)
    write("heatc.toml", f'[severity]\n{code} = "{level}"')
    done = check(heatc)
    assert (done.status, [severity for _, severity, _ in done.found]) == (status, found)
    compiled = heatc("compile", "main.yaml", "-o", "plan.json")
    is_written = content == SURPRISE and level != "error"
    assert (compiled.status, os.path.exists("plan.json")) == (int(not is_written), is_written)
    assert (code in compiled.err) == (content == TYPO or level != "off")


def test_deny(write, heatc):
    write("main.yaml", SURPRISE)
    write("heatc.toml", '[severity]\nyaml-surprise = "off"')
    surprise = ("main.yaml", "error", "yaml-surprise")
    assert check(heatc, "--deny", "warnings").found == []
    assert check(heatc, "--deny", "yaml-surprise").found == [surprise]
    assert check(heatc, "--deny", "unused-parameter").status == 1
    assert check(heatc, "--no-config", "--deny", "warnings").found == [surprise]
    assert "did you mean `warnings`?" in heatc("check", "--deny", "warning").err


def test_the_clouds_limits(write, heatc):
    write("main.yaml", template(a="OS::Neutron::Net", b="OS::Neutron::Net"))
    write("heatc.toml", "[cloud]\nmax_resources_per_stack = 1")
    assert check(heatc).found == [("main.yaml", "warning", "cloud-limit")]


class TestInit:
    def test_picks_environments_and_makes_variants_of_the_rest(self, site, write, heatc):
        os.remove("heatc.toml")
        write("real.yaml", "resource_registry: {Site::Net: net.yaml}")
        write("net.yaml", template(a="Site::Port"))
        write('pört "s".yaml', "resource_registry: {Site::Port: OS::Heat::None}")
        assert heatc("init").status == 0
        assert tomllib.loads(Path("heatc.toml").read_text("utf-8"))["stacks"] == {
            "main": {
                "template": "main.yaml",
                "environments": ["real.yaml", 'pört "s".yaml'],
                "variants": {"default": {}, "none": {"environments": ["none.yaml"]}},
            }
        }
        done = check(heatc)
        assert (done.found, done.summary["assumed"]) == ([], {})

    def test_names_are_kept_apart(self, write, heatc):
        for name in ("a/main.yaml", "b/main.yaml", "b/main.template"):
            write(name, NET)
        assert len(tomllib.loads(heatc("init", "--print").out)["stacks"]) == 3
        assert not os.path.exists("heatc.toml")

    def test_a_guess_that_lacks_values_is_left_switched_off(self, write, heatc):
        write("main.yaml", template(a="Site::Part"))
        write("env.yaml", "resource_registry: {Site::Part: part.yaml}")
        write("part.yaml", template({"key": {"type": "string"}}))
        assert "# [stacks.main]" in heatc("init", "--print").out
        write("keys.yaml", "parameter_defaults: {key: x}")
        stack = tomllib.loads(heatc("init", "--print").out)["stacks"]["main"]
        assert stack["environments"] == ["env.yaml", "keys.yaml"]

    def test_overwrites_nothing(self, site, heatc):
        before = Path("heatc.toml").read_text()
        assert (heatc("init").status, Path("heatc.toml").read_text()) == (2, before)

    def test_needs_a_template(self, write, heatc):
        assert (heatc("init").status, os.listdir()) == (2, [])
