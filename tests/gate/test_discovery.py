"""`heatc check` with folders, with nothing, and with `--changed`."""

import os
import pickle
import subprocess
import sys

import pytest
from gate_support import HOT, NET, TYPO, check, template

from heatc.diagnostics.formats import text
from heatc.pipeline import Compiler, Request, Settings
from heatc.project.config import Stack
from heatc.project.jobs import StackJob, run_job

NAME = {"name": {"type": "string"}}
QUEUE = "Resources:\n  Queue:\n    Type: AWS::SQS::Queue\n"


def test_templates_are_told_by_content(write, heatc):
    write("a.yaml", NET)
    write("deep/b.template", '{"heat_template_version": "2021-04-16"}')
    write("c.yml", QUEUE)
    write("README.md", f"Start with:\n\n{TYPO}")
    write("playbook.yaml", "- hosts: all\n  vars: {type: OS::Nova::Server}\n")
    write("pipeline.yaml", "parameters:\n- name: image\n")
    write("broken.yaml", "parameter: [\n")
    write("a.env", "PASSWORD=parameter\n")
    done = check(heatc)
    assert (done.status, done.found, done.summary["stacks"]) == (0, [], 3)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (HOT + "resources: [\n", "syntax"),
        (NET.encode("utf-16"), "syntax"),
        ('{\n  "AWSTemplateFormatVersion": "2010-09-09",\n}', "syntax"),
        (QUEUE + "  - stray\n", "syntax"),
        ("resource_registry:\n  A::B: [\n", "syntax"),
        (NET.replace("version", "verison"), "bad-version"),
    ],
)
def test_a_broken_file_is_not_passed_over(write, heatc, content, code):
    write("good.yaml", NET)
    write("bad.yaml", content)
    assert check(heatc).found == [("bad.yaml", "error", code)]


def test_the_last_line_sums_up(write, heatc):
    write("main.yaml", template(a="net.yaml", b="net.yaml"))
    write("net.yaml", NET)
    write("role.j2.yaml", HOT + "{% for role in roles %}\n")
    done = heatc("check")
    assert (done.status, done.out) == (0, "")
    assert "skipped 1 Jinja source (`role.j2.yaml`)" in done.err
    assert done.err.splitlines()[-1] == (
        "heatc: checked 1 stack, 2 templates and 3 resources: 0 errors, 0 warnings; "
        "skipped 1 Jinja source"
    )


@pytest.mark.parametrize("arguments", [(), (".",), ("a.yaml.j2",), ("--changed", "notes.yaml")])
def test_checking_nothing_is_a_failure(write, heatc, arguments):
    write("notes.yaml", "a: 1\n")
    write("a.yaml.j2", NET)
    done = heatc("check", *arguments)
    assert done.status == 2
    assert "found no template to check" in done.err


def test_jinja_is_told_by_content_but_not_by_a_script_inside(write, heatc):
    write("looped.yaml", HOT + "resources:\n{% for n in names %}\n  {{ n }}: {}\n{% endfor %}\n")
    write("ansible.yaml", HOT + "description: |\n  {% if x %}{{ y }}{% endif %}\nresources: [\n")
    done = check(heatc)
    assert done.found == [("ansible.yaml", "error", "syntax")]
    assert done.summary["skipped"] == {"jinja": ["looped.yaml"]}


def test_what_jinja_would_make_is_assumed(write, heatc):
    write("main.yaml", template(a="role.yaml", b="Site::Compute::Port"))
    write("role.j2.yaml", NET)
    write("registry.j2.yaml", "resource_registry:\n  Site::{{role.name}}::Port: port.yaml\n")
    done = check(heatc)
    assert done.found == []
    assert done.summary["assumed"] == {"types": ["Site::Compute::Port"], "files": ["role.yaml"]}


def test_gitignore_is_honoured_at_every_level(write, heatc):
    write(".git/HEAD", "")
    write(".gitignore", "build/\n*.gen.yaml\n!\n")
    write("sub/.gitignore", "!kept.gen.yaml\n/local.yaml\n")
    for name in ("build/a.yaml", "b.gen.yaml", "sub/kept.gen.yaml", "sub/local.yaml"):
        write(name, TYPO)
    write("node_modules/x/c.yaml", TYPO)
    assert [file for file, *_ in check(heatc).found] == ["sub/kept.gen.yaml"]
    assert [file for file, *_ in check(heatc, "build").found] == ["build/a.yaml"]


def test_links_do_not_lead_out_or_round(write, heatc, tmp_path, monkeypatch):
    write("outside/secret.yaml", TYPO)
    write("repo/main.yaml", TYPO)
    monkeypatch.chdir("repo")
    os.symlink(tmp_path / "outside", "folder")
    os.symlink(tmp_path / "outside/secret.yaml", "file.yaml")
    os.symlink(".", "loop")
    os.symlink("main.yaml", "again.yaml")
    os.symlink("self.yaml", "self.yaml")
    os.mkfifo("pipe.yaml")
    done = check(heatc)
    assert done.found == [("main.yaml", "error", "unknown-type")]
    assert done.summary["skipped"] == {"links": ["file.yaml", "folder"]}


@pytest.mark.parametrize("environment", ["web_env.yaml", "web.env"])
def test_an_environment_is_paired_by_name_unless_the_template_is_named(write, heatc, environment):
    write("web.yaml", template({"count": {"type": "number"}}))
    write(environment, "parameters:\n  count: many\n")
    assert check(heatc).found == [(environment, "error", "type-mismatch")]
    assert check(heatc, "web.yaml").found == []


def test_a_nested_fault_is_reported_once_and_in_context(write, heatc):
    write("one.yaml", template(a=("lib/inner.yaml", {"name": "x"})))
    write("two.yaml", template(a="lib/inner.yaml"))
    write("lib/inner.yaml", template(NAME, net="OS::Neutron::Nett"))
    write(".git/HEAD", "")
    expected = [
        ("lib/inner.yaml", "error", "unknown-type"),
        ("two.yaml", "error", "missing-parameter"),
    ]
    assert check(heatc).found == check(heatc, "lib").found == expected
    assert check(heatc).summary["stacks"] == 2


def test_an_error_in_one_stack_outranks_a_warning_in_another(write, heatc):
    inner = HOT + "parameters:\n  used: {type: boolean}\n" + TYPO.removeprefix(HOT)
    write("inner.yaml", inner + "    condition: {get_param: used}\n")
    write("a.yaml", template(a=("inner.yaml", {"used": False})))
    assert check(heatc).found == [("inner.yaml", "warning", "unknown-type")]
    write("b.yaml", template(a=("inner.yaml", {"used": True})))
    assert check(heatc).found == [("inner.yaml", "error", "unknown-type")]


def test_a_nested_template_that_can_never_be_made_is_an_error_though_switched_off(write, heatc):
    off = {"used": {"type": "boolean", "default": False}}
    write("main.yaml", template(off, a="inner.yaml") + "    condition: {get_param: used}\n")
    write("inner.yaml", TYPO)
    assert check(heatc, "main.yaml").found == [("inner.yaml", "warning", "unknown-type")]
    assert check(heatc).found == [("inner.yaml", "error", "unknown-type")]


def test_types_that_an_environment_maps_are_assumed_but_their_typos_are_not(write, heatc):
    write("env.yaml", "resource_registry:\n  Site::Network: net.yaml\n  Cloud::*: OS::Neutron::*\n")
    write("net.yaml", NET)
    write("main.yaml", template(a=("Site::Network", {"x": 1}), b="Cloud::Net", c="Site::Netwrok"))
    done = check(heatc)
    assert [one["help"] for one in done.diagnostics] == ["did you mean `Site::Network`?"]
    assert done.summary["assumed"] == {"types": ["Cloud::Net", "Site::Network"]}
    assert "no stack reaches 1 nested template (`net.yaml`)" in done.err


def test_a_template_that_only_a_registry_names_is_checked_as_a_nested_one(write, heatc):
    write("env.yaml", "resource_registry:\n  Site::Part: part.yaml\nparameter_defaults: {a: 1}\n")
    write("needy.yaml", template(NAME))
    write(
        "part.yaml",
        """
        heat_template_version: 2021-04-16
        parameters:
          cidr: {type: string, default: ""}
          key: {type: string, hidden: true}
        resources:
          subnet:
            type: OS::Neutron::Subnet
            metadata: {resource_facade: metadata}
            properties: {network: private, cidr: {get_param: cidr}}
          needy: {type: needy.yaml}
          port: {type: OS::Neutron::Port}
        outputs:
          key: {value: {get_param: key}}
          unread: {value: {str_split: [",", a, 5]}}
        """,
    )
    assert check(heatc).found == [
        ("part.yaml", "error", "missing-property"),
        ("part.yaml", "warning", "bad-argument"),
    ]


def test_a_default_that_an_environment_gives_is_assumed(write, heatc):
    write("main.yaml", template(a="inner.yaml"))
    write("inner.yaml", template(NAME))
    assert check(heatc).found == [("main.yaml", "error", "missing-parameter")]
    write("site.yaml", "parameter_defaults:\n  name: x\n")
    done = check(heatc)
    assert (done.found, done.summary["assumed"]) == ([], {"defaults": ["name"]})


def test_a_faulty_default_that_an_environment_replaces_is_a_warning(write, heatc):
    name = {"type": "string", "default": "", "constraints": [{"length": {"min": 1}}]}
    write("main.yaml", template(a="inner.yaml"))
    write("inner.yaml", template({"name": name}))
    assert check(heatc).found == [("inner.yaml", "error", "constraint")]
    write("site.yaml", "parameter_defaults:\n  name: x\n")
    assert check(heatc).found == [("inner.yaml", "warning", "constraint")]


def test_an_error_that_replacing_a_built_in_type_cures_is_a_warning(write, heatc):
    write("main.yaml", template(a=("OS::Heat::RandomString", {"name": "x"}), b="OS::Nova::Sevrer"))
    write("env.yaml", "resource_registry:\n  OS::Heat::RandomString: fixed.yaml\n")
    write("fixed.yaml", template({"name": {"type": "string", "default": ""}}))
    assert check(heatc).found == [
        ("main.yaml", "warning", "unknown-property"),
        ("main.yaml", "error", "unknown-type"),
    ]


def test_an_environment_that_no_stack_is_given_is_checked_alone(write, heatc):
    write("main.yaml", NET)
    write("env.yaml", "resource_registry:\n  A::B: gone.yaml\n  A::C: /opt/site/c.yaml\n")
    done = check(heatc)
    assert done.found == [("env.yaml", "error", "missing-file")]
    assert done.summary["assumed"] == {"installed": ["/opt/site/c.yaml"]}


def test_a_template_that_is_checked_alone_may_get_its_router_from_a_parent(write, heatc):
    net, port = {"get_resource": "net"}, {"get_resource": "port"}
    tier = template(
        net="OS::Neutron::Net",
        subnet=("OS::Neutron::Subnet", {"network": net, "cidr": "10.0.0.0/24"}),
        port=("OS::Neutron::Port", {"network": net}),
        address=("OS::Neutron::FloatingIP", {"floating_network": "public", "port_id": port}),
    )
    write("tier.yaml", tier)
    assert check(heatc).found == [("tier.yaml", "error", "floating-ip-unreachable")]
    write("env.yaml", "resource_registry:\n  My::Tier: tier.yaml\n")
    assert check(heatc).found == []


def test_an_ambiguous_template_follows_its_neighbours(write, heatc):
    write(
        "old.yaml", "AWSTemplateFormatVersion: 2010-09-09\nResources:\n  B: {Type: AWS::S3::Bucket}"
    )
    assert check(heatc).found == [("old.yaml", "warning", "assumed-target")]
    write("a.yaml", NET)
    write("b.yaml", NET)
    done = check(heatc)
    assert (done.found, done.summary["assumed"]) == ([], {"heat": ["old.yaml"]})


def test_templates_that_name_only_each_other_are_still_checked(write, heatc):
    write("a.yaml", template(x="b.yaml"))
    write("b.yaml", template(x="a.yaml"))
    assert [code for *_, code in check(heatc).found] == ["recursive-template"]


def test_a_value_goes_to_the_roots_that_declare_it(write, heatc):
    write("a.yaml", template({"count": {"type": "number"}}))
    write("b.yaml", NET)
    assert check(heatc, "-P", "count=many").found == [("a.yaml", "error", "type-mismatch")]
    done = heatc("check", "-P", "cuont=1")
    assert done.status == 2
    assert "did you mean `count`?" in done.err


def test_a_folder_with_its_own_configuration_is_left_to_it(write, heatc):
    write("main.yaml", NET)
    write("other/heatc.toml", 'allowed_types = ["Vendor::*"]')
    write("other/main.yaml", template(a="Vendor::Thing"))
    for arguments in ((), (".", "other"), ("--changed", "main.yaml", "other/main.yaml")):
        done = check(heatc, *arguments)
        assert (done.found, done.summary["skipped"]) == ([], {"projects": ["other"]})
    assert check(heatc, "other").status == 0
    assert check(heatc, "--no-config").status == 1


class TestChanged:
    @pytest.fixture(autouse=True)
    def tree(self, write):
        script = {"config": {"get_file": "setup.sh"}}
        write("a.yaml", template(x=("inner.yaml", {"wrong": 1})))
        write("inner.yaml", template(x=("OS::Heat::SoftwareConfig", script)))
        write("setup.sh", "true")
        write("b.yaml", TYPO)
        write("README.md", "")

    @pytest.mark.parametrize("file", ["a.yaml", "inner.yaml", "setup.sh"])
    def test_checks_the_stacks_that_use_a_file(self, heatc, file):
        assert check(heatc, "--changed", file).found == [("a.yaml", "error", "unknown-property")]

    def test_a_deleted_file_is_missed(self, heatc):
        os.remove("setup.sh")
        assert ("inner.yaml", "error", "missing-file") in check(
            heatc, "--changed", "setup.sh"
        ).found

    def test_a_file_that_no_stack_uses_passes(self, heatc):
        done = check(heatc, "--changed", "README.md")
        assert (done.status, done.summary["stacks"]) == (0, 0)

    def test_flags_may_stand_before_the_files(self, heatc):
        done = check(heatc, "--changed", "--deny", "warnings", "inner.yaml")
        assert done.found == [("a.yaml", "error", "unknown-property")]

    def test_the_configuration_bears_on_every_stack(self, write, heatc):
        write("heatc.toml", "")
        assert check(heatc, "--changed", "heatc.toml").summary["stacks"] == 2

    def test_an_environment_bears_on_the_stacks_that_are_given_it(self, write, heatc):
        write("heatc.toml", '[stacks.b]\ntemplate = "b.yaml"\nenvironments = ["site.yaml"]')
        write("site.yaml", "parameter_defaults: {a: 1}")
        assert check(heatc, "--changed", "site.yaml").found == [("b.yaml", "error", "unknown-type")]

    def test_a_mapping_that_is_taken_away_is_missed(self, write, heatc):
        os.remove("b.yaml")
        write("c.yaml", template(x="Site::Net"))
        write("site.yaml", "resource_registry: {Site::Other: OS::Heat::None}")
        assert check(heatc, "--changed", "site.yaml").found == [("c.yaml", "error", "unknown-type")]

    def test_an_aws_stack_uses_its_nested_templates(self, write, heatc):
        write("child.yaml", QUEUE)
        nested = "    Properties: {TemplateURL: child.yaml, Parameters: {Size: '1'}}\n"
        write("parent.yaml", QUEUE.replace("SQS::Queue", "CloudFormation::Stack") + nested)
        assert [file for file, *_ in check(heatc, "--changed", "child.yaml").found] == [
            "parent.yaml"
        ]


def test_imports_are_checked_against_exports(write, heatc):
    write("a.yaml", QUEUE + "Outputs:\n  Url: {Value: !Ref Queue, Export: {Name: queue-url}}\n")
    write("b.yaml", QUEUE + "    Properties: {QueueName: !ImportValue queue-ulr}\n")
    expected = [("b.yaml", "warning", "unknown-export")]
    assert check(heatc).found == check(heatc, "a.yaml", "b.yaml").found == expected
    assert check(heatc, "b.yaml").found == []


def test_an_unreadable_file_does_not_stop_the_others(write, heatc):
    write("bad.yaml", TYPO)
    done = check(heatc, "gone.yaml", "bad.yaml")
    assert (done.status, done.found) == (2, [("bad.yaml", "error", "unknown-type")])
    assert "cannot read `gone.yaml`: no such file" in done.err


def test_an_internal_error_does_not_stop_the_others(write, heatc, monkeypatch):
    write("a.yaml", NET)
    write("b.yaml", TYPO)
    analyse = Compiler.analyse

    def failing(self, request):
        if request.template.endswith("a.yaml"):
            raise KeyError("a secret")
        return analyse(self, request)

    monkeypatch.setattr(Compiler, "analyse", failing)
    monkeypatch.delenv("HEATC_DEBUG")
    done = check(heatc, "--write-baseline")
    assert (done.status, done.found) == (2, [("b.yaml", "error", "unknown-type")])
    assert "internal error on `a.yaml`: KeyError" in done.err
    assert "a secret" not in done.err
    assert not os.path.exists("heatc-baseline.json")


def test_jobs_and_outcomes_cross_processes_and_stay_small(write):
    write("main.yaml", template({"key": {"type": "number"}}) + "description: " + "x" * 50_000)
    write("env.yaml", "parameters:\n  key: hunter2\n  kye: 1\n")
    job = StackJob("main", Stack(template="main.yaml", environments=("env.yaml",)))
    compiler = Compiler(Settings(root="."))
    sent = pickle.dumps(run_job(compiler, pickle.loads(pickle.dumps(job))))
    direct = compiler.analyse(Request(template="main.yaml", environments=("env.yaml",)))
    assert text.render(pickle.loads(sent).diagnostics) == text.render(direct.diagnostics) != ""
    assert len(sent) < 5000


def test_a_named_file_loads_nothing_that_it_does_not_need(write):
    write("main.yaml", NET)
    script = "import sys, heatc.cli.main as m; m.run(['check', 'main.yaml']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "heatc.cli.check" in loaded.split()
    unwanted = {"pathspec", "tomllib", "heatc.project.discovery", "heatc.diagnostics.explanations"}
    assert unwanted.isdisjoint(loaded.split())
