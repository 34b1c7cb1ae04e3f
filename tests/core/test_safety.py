"""A template that nobody trusts, secrets, and a machine on which writing fails."""

import json
import os
import resource
import signal
import socket
import subprocess
import sys

import pytest

HEAD = "heat_template_version: 2021-04-16\n"
SECRET = "s3cret-value"


def reading(name):
    return f"{HEAD}outputs: {{text: {{value: {{get_file: '{name}'}}}}}}\n"


@pytest.fixture
def project(write, tmp_path, monkeypatch):
    """A git checkout, beside a file that it must not read."""
    write("outside/private.yaml", f"{HEAD}description: {SECRET}\nbroken: {SECRET}\n")
    write("project/.git/config.yaml", SECRET)
    (tmp_path / "project/link.yaml").symlink_to(tmp_path / "outside/private.yaml")
    (tmp_path / "project/folder").symlink_to(tmp_path / "outside")
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path


@pytest.mark.parametrize(
    "name",
    [
        *("../outside/private.yaml", "link.yaml", "folder/private.yaml"),
        *("%2e%2e/outside/private.yaml", "{root}/outside/private.yaml"),
        *("file://{root}/outside/private.yaml", ".git/config.yaml"),
    ],
)
@pytest.mark.parametrize("use", ["get_file", "type", "registry"])
def test_nothing_outside_the_project_is_read(project, write, heatc, name, use):
    name = name.format(root=project)
    nested = f"{HEAD}resources: {{r: {{type: '{name if use == 'type' else 'Site::Thing'}'}}}}"
    write("project/main.yaml", reading(name) if use == "get_file" else nested)
    write("project/env.yaml", f"resource_registry: {{Site::Thing: '{name}'}}" * (use == "registry"))
    status, out, err = heatc("compile", "main.yaml", "-e", "env.yaml")
    assert status == 1
    assert err.count("error[") == err.count("error[forbidden-file]") == 1
    assert SECRET not in out + err


def test_an_allowed_or_mapped_folder_is_read(project, write, heatc):
    write("outside/motd", "hello")
    write("project/main.yaml", reading("../outside/motd"))
    assert '"hello"' in heatc("compile", "main.yaml", "--allow-dir", "../outside").out
    write("project/main.yaml", reading("https://files.example/base/motd"))
    mapping = ("--map-url", "https://files.example/base=../outside")
    assert '"hello"' in heatc("compile", "main.yaml", *mapping).out


def test_a_url_is_a_warning_for_a_check_and_an_error_for_a_plan(write, heatc, monkeypatch):
    monkeypatch.delattr(socket, "socket")
    write("main.yaml", reading("https://files.example/motd"))
    checked, compiled = heatc("check", "main.yaml"), heatc("compile", "main.yaml")
    assert (checked.status, compiled.status) == (0, 1)
    assert "warning[not-checked]" in checked.out and "error[not-checked]" in compiled.err


def test_a_pipe_is_not_waited_for(write, heatc):
    os.mkfifo(write("main.yaml", reading("pipe")).with_name("pipe"))
    assert "not a regular file" in heatc("check", "main.yaml").out


@pytest.mark.parametrize(
    "command", [("check",), ("compile",), ("compile", "--emit", "ir"), ("graph",)]
)
@pytest.mark.parametrize("type_name", ["OS::Heat::None", "Bad\\e[2J"])
def test_control_characters_never_come_out_raw(write, heatc, command, type_name):
    write(
        "main.yaml", f'{HEAD}resources: {{"a\\e[2J\\x9b\\u202e": {{type: "{type_name}"}}}} # \u202e'
    )
    _, out, err = heatc(command[0], "main.yaml", *command[1:])
    assert (out + err).strip()
    assert not {"\x1b", "\x9b", "\u202e"} & set(out + err)


CHILD = f"""{HEAD}
parameters: {{password: {{type: string, hidden: true, constraints: [{{length: {{min: MIN}}}}]}}}}
resources:
  config:
    type: OS::Heat::SoftwareConfig
    properties: {{config: {{list_join: [' ', [login, {{get_param: password}}]]}}}}
"""
ROUTES = {
    "root parameter": ("{password: {get_param: given}}", "", ("-P", f"given={SECRET}")),
    "environment": ("{password: {get_param: given}}", f"parameters: {{given: {SECRET}}}", ()),
    "attribute": ("{password: {get_attr: [copy, value]}}", "", ("-P", f"given={SECRET}")),
    "parameter_defaults": ("{}", f"parameter_defaults: {{password: {SECRET}}}", ()),
    "duplicate": ("{}", f"parameter_defaults:\n  password: {SECRET}\n  password: {SECRET}", ()),
}


@pytest.mark.parametrize("route", ROUTES)
def test_a_secret_is_checked_as_given_but_never_shown(write, heatc, route):
    properties, environment, flags = ROUTES[route]
    copy = "copy: {type: OS::Heat::Value, properties: {value: {get_param: given}}}"
    child = f"resources: {{{copy}, child: {{type: child.yaml, properties: {properties}}}}}"
    write("main.yaml", f"{HEAD}parameters: {{given: {{type: string, default: ''}}}}\n{child}")
    write("env.yaml", environment)
    values = ("-e", "env.yaml", *flags)
    write("child.yaml", CHILD.replace("MIN", "99"))
    refused = heatc("check", "main.yaml", *values)
    assert "error[constraint]" in refused.out
    write("child.yaml", CHILD.replace("MIN", "1"))
    shown = [refused, heatc("compile", "main.yaml", *values, "--emit", "ir")]
    shown.append(heatc("compile", "main.yaml", *values))
    write("plan.json", shown[-1].out)
    shown.append(heatc("run", "plan.json", "--simulate", *values))
    assert [one.status for one in shown] == [1, 0, 0, 0]
    assert not any(SECRET in one.out + one.err for one in shown)
    assert (
        f"login {SECRET}" in heatc("run", "plan.json", "--simulate", *values, "--show-secrets").out
    )


def test_a_function_that_fails_on_a_secret_does_not_quote_it(write, heatc):
    write(
        "main.yaml",
        f"""{HEAD}
parameters: {{algorithm: {{type: string, hidden: true, default: {SECRET}}}}}
outputs: {{o: {{value: {{digest: [{{get_param: algorithm}}, text]}}}}}}""",
    )
    status, out, _ = heatc("check", "main.yaml")
    assert status == 1 and "no such digest algorithm" in out
    assert SECRET not in out


def start(*arguments, **options):
    command = [sys.executable, "-m", "heatc", *arguments]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options)


BIG = f"{HEAD}outputs: {{o: {{value: {'x' * 300_000}}}}}"


def test_an_error_leaves_the_old_plan(write, heatc):
    plan = write("plan.json", "old")
    write("main.yaml", reading("gone"))
    assert heatc("compile", "main.yaml", "-o", "plan.json").status == 1
    assert plan.read_text() == "old"


def test_a_template_is_not_overwritten_by_its_plan(write, heatc):
    template = write("main.yaml", HEAD)
    assert heatc("compile", "main.yaml", "-o", "main.yaml").status == 2
    assert template.read_text() == HEAD


def test_a_full_disk_leaves_the_old_plan(write, tmp_path):
    plan = write("plan.json", "old")
    write("main.yaml", BIG)

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    process = start("compile", "main.yaml", "-o", "plan.json", preexec_fn=no_room)
    err = process.communicate()[1]
    assert (process.returncode, plan.read_text()) == (2, "old")
    assert "cannot write `plan.json`" in err and "Traceback" not in err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["main.yaml", "plan.json"]


def test_a_closed_pipe_is_passed_over_in_silence(write):
    write("main.yaml", BIG)
    read_end, write_end = os.pipe()
    os.close(read_end)
    process = start("compile", "main.yaml", stdout=write_end)
    os.close(write_end)
    assert (process.communicate()[1], process.returncode) == ("", 2)


def test_an_interrupt_leaves_the_old_plan(write):
    plan = write("plan.json", "old")
    os.mkfifo(template := plan.with_name("main.yaml"))

    def as_on_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    process = start("compile", "main.yaml", "-o", "plan.json", preexec_fn=as_on_a_terminal)
    # Opening the pipe returns once heatc has opened it too, and is waiting for the text.
    with open(template, "w"):
        process.send_signal(signal.SIGINT)
        err = process.communicate()[1]
    assert (process.returncode, err, plan.read_text()) == (130, "heatc: interrupted\n", "old")


def test_embedded_secrets_are_for_the_owner_alone(write, heatc):
    write("main.yaml", f"{HEAD}parameters: {{p: {{type: string, hidden: true}}}}")
    plan = write("plan.json", "old")
    heatc("compile", "main.yaml", "-P", f"p={SECRET}", "--embed-secrets", "-o", "plan.json")
    assert json.loads(plan.read_text())["inputs"]["p"]["value"] == SECRET
    assert plan.stat().st_mode & 0o077 == 0


def test_a_malformed_base_url_is_just_a_url_that_nothing_maps(write, heatc):
    write("main.yaml", HEAD)
    write("env.yaml", "resource_registry: {base_url: 'https://[files/', Site::A: a.yaml}")
    assert "warning[not-checked]" in heatc("check", "main.yaml", "-e", "env.yaml").out
