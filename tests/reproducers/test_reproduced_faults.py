"""Faults that were once found and that no case can express, each as the user met it."""

import json
import subprocess
from pathlib import Path

import pytest

VERSION = "heat_template_version: 2021-04-16\n"
HIDDEN = VERSION + "parameters: {password: {type: string, hidden: true}}\n"
CANARY = "Canary123"


def said(done):
    return done.out + done.err


def start_a_repository():
    subprocess.run(["git", "init", "-q"], check=True)


def preview(heatc, name, old, new, *flags):
    for file, value in (("old.json", old), ("new.json", new)):
        assert heatc("compile", "main.yaml", "-P", f"{name}={value}", "-o", file).status == 0
    return heatc("diff", "old.json", "new.json", *flags)


class TestAws:
    def test_a_parameter_is_not_split_at_a_semicolon(self, write, heatc):
        write(
            "main.yaml",
            """
            Parameters: {Link: {Type: String}}
            Resources:
              Setting: {Type: AWS::SSM::Parameter, Properties: {Type: String, Value: !Ref Link}}
            """,
        )
        assert heatc("check", "main.yaml", "-P", "Link=Host=db;Port=5432").status == 0

    def test_a_misspelt_region_gets_a_suggestion(self, write, heatc):
        write("main.yaml", "Resources:\n  Topic: {Type: AWS::SNS::Topic}\n")
        assert "us-east-1" in said(heatc("check", "main.yaml", "--region", "us-eats-1"))

    def test_an_update_that_the_service_refuses_fails_the_preview(self, write, heatc):
        write(
            "main.yaml",
            """
            Parameters: {Spec: {Type: String}}
            Resources:
              Key: {Type: AWS::KMS::Key, Properties: {KeySpec: !Ref Spec, KeyUsage: SIGN_VERIFY}}
            """,
        )
        assert preview(heatc, "Spec", "RSA_2048", "RSA_4096").status == 1


class TestOpenStack:
    def test_a_baselined_value_does_not_excuse_another(self, write, heatc):
        write(
            "main.yaml",
            """
            heat_template_version: 2021-04-16
            parameters: {address: {type: string}}
            resources:
              port:
                type: OS::Neutron::Port
                properties: {network: inside, fixed_ips: [{ip_address: {get_param: address}}]}
            """,
        )
        write("main.env", "parameters:\n  address: FILL IN\n")
        heatc("check", "--write-baseline")
        assert heatc("check").status == 0
        write("main.env", "parameters:\n  address: 10.0.0.300\n")
        assert heatc("check").status == 1

    def test_a_rebuild_is_not_called_a_plain_update(self, write, heatc):
        write(
            "main.yaml",
            """
            heat_template_version: 2021-04-16
            parameters: {image: {type: string}}
            resources:
              database:
                type: OS::Nova::Server
                properties: {image: {get_param: image}, flavor: small, networks: [network: inside]}
            """,
        )
        done = preview(heatc, "image", "debian-11", "debian-12", "--fail-on", "replace,delete")
        assert done.status == 1
        assert "rebuil" in said(done).lower()

    def test_an_environment_named_with_a_hyphen_is_read(self, write, heatc):
        start_a_repository()
        write("main.yaml", VERSION + "parameters: {size: {type: number}}\n")
        write("main-env.yaml", "parameters:\n  sise: 5\n")
        assert heatc("check").status == 1
        assert heatc("check", "--changed", "main-env.yaml").status == 1

    def test_a_template_indented_as_a_whole_is_not_passed_over(self, write, heatc):
        write("good.yaml", VERSION)
        write(
            "pasted.yaml", f"  {VERSION}  resources:\n    a: {{type: OS::Neutron::Nett}}\n".encode()
        )
        assert "pasted.yaml" in said(heatc("check"))

    def test_files_are_found_beside_the_target_of_a_linked_template(self, write, heatc):
        write("stacks/banner.txt", "welcome")
        write("stacks/site.yaml", VERSION + "outputs: {banner: {value: {get_file: banner.txt}}}")
        Path("main.yaml").symlink_to("stacks/site.yaml")
        assert heatc("check", "main.yaml").status == 0

    def test_a_parameter_file_keeps_its_line_ends(self, write, heatc):
        output = "outputs: {text: {value: {get_param: text}}}\n"
        write("main.yaml", VERSION + "parameters: {text: {type: string}}\n" + output)
        write("text.txt", b"a\r\nb\r\n")
        heatc("compile", "main.yaml", "--parameter-file", "text=text.txt", "-o", "plan.json")
        done = heatc("run", "plan.json", "--simulate", "--format", "json")
        assert json.loads(done.out)["outputs"] == {"text": "a\r\nb\r\n"}

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            ("heat_template_version:\u00a02021-04-16\ndescription: x\n", "no-break"),
            (f"```yaml\n{VERSION}```\n", "markdown"),
        ],
    )
    def test_pasted_text_is_refused_with_its_cause(self, write, heatc, text, cause):
        write("main.yaml", text.encode())
        assert cause in heatc("check", "main.yaml", "--format", "concise").out.lower()

    def test_a_registry_may_name_a_file_that_jinja_writes(self, write, heatc):
        write("main.yaml", VERSION + "resources:\n  node: {type: Site::Node}\n")
        loop = "{% for i in range(2) %}\n  n{{ i }}: {type: OS::Heat::None}\n{% endfor %}\n"
        write("node.yaml.j2", VERSION + "resources:\n" + loop)
        write("registry.yaml", "resource_registry:\n  Site::Node: node.yaml\n")
        assert heatc("check").status == 0

    def test_the_order_of_sections_does_not_change_the_verdict(self, write, heatc):
        write("main.yaml", VERSION + "resources:\n  child: {type: My::Child}\n")
        write("env.yaml", "resource_registry:\n  My::Child: other.yaml\n  My::Spare: spare.yaml\n")
        write("other.yaml", VERSION)
        sections = ["parameters:\n  p: {type: strng}\n", "outputs:\n  o: {value: 1}\n"]
        for order in (sections, reversed(sections)):
            write("spare.yaml", VERSION + "".join(order))
            assert heatc("check", ".").status == 1


class TestSecrets:
    def test_the_configuration_cannot_have_gits_folder_read(self, write, heatc):
        start_a_repository()
        write(".git/note", CANARY)
        write("main.yaml", VERSION + "parameters: {p: {type: number}}\n")
        write("heatc.toml", '[stacks.a]\ntemplate = "main.yaml"\nparameters_from.p = ".git/note"\n')
        done = heatc("check")
        assert done.status != 0
        assert ".git/note" in said(done)
        assert CANARY not in said(done)

    def test_the_simulator_does_not_echo_a_secret(self, write, heatc):
        resources = """resources:
          script: {type: OS::Heat::SoftwareConfig, properties: {config: {get_param: password}}}
          server:
            type: OS::Nova::Server
            properties: {flavor: a, image: b, user_data: {get_attr: [script, config]}}
        """
        write("main.yaml", HIDDEN + resources)
        heatc("compile", "main.yaml", "-o", "plan.json")
        done = heatc("run", "plan.json", "--simulate", "-P", f"password={CANARY}")
        assert done.status == 0
        assert CANARY not in said(done)

    @pytest.mark.parametrize("members", [0, 1])
    def test_a_value_for_a_members_secret_stays_out_of_the_plan(self, write, heatc, members):
        member = {"type": "member.yaml", "properties": {"password": {"get_param": "password"}}}
        properties = {"min_size": members, "max_size": 3, "resource": member}
        resources = {"group": {"type": "OS::Heat::AutoScalingGroup", "properties": properties}}
        parameters = "parameters: {password: {type: string}}\n"
        write("member.yaml", HIDDEN)
        write("main.yaml", f"{VERSION}{parameters}resources: {json.dumps(resources)}\n")
        done = heatc("compile", "main.yaml", "-P", f"password={CANARY}")
        assert done.status == 0
        assert CANARY not in said(done)

    def test_a_password_that_reads_as_an_alias_is_not_quoted(self, write, heatc):
        write("main.yaml", HIDDEN)
        write("env.yaml", f"parameters:\n  password: *{CANARY}\n")
        done = heatc("check", "main.yaml", "-e", "env.yaml", "--format", "concise")
        assert done.status == 1
        assert CANARY not in said(done)
