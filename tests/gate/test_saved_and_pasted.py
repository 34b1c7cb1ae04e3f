"""Pasted and linked files, and those in another encoding, are read as Heat's client reads them."""

import codecs
import json
import os
import textwrap

import pytest
from gate_support import HOT, NET, TYPO, check, template

TEXT = HOT + "parameters: {text: {type: string}}\noutputs: {text: {value: {get_param: text}}}\n"
BANNER = template(a=("OS::Heat::Value", {"value": {"get_file": "banner.txt"}}))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"```yaml\n{NET}```\n", "Markdown"),
        (f"{NET}```\n", "Markdown"),
        ('```json\n{"heat_template_version": "2021-04-16"}\n```\n', "Markdown"),
        (textwrap.indent(NET, "    "), "whole text is indented"),
        ("\n" + textwrap.indent(NET, "  "), "whole text is indented"),
        (NET.replace("version: ", "version:\xa0"), "no-break space"),
        (HOT.replace(" ", "\xa0"), "no-break space"),
        (NET.replace(" ", "\xa0"), "no-break space"),
        (NET.replace("type: ", "type:\xa0"), "no-break space"),
        (NET.replace("::Net\n", "::Net\xa0\n") + "outputs: {}\n", "no-break space"),
        (NET.replace("type", "\u200btype"), "zero width space"),
        (NET.replace("OS::Neutron::Net", "\u201cOS::Neutron::Net\u201d"), "straight quotes"),
        ('{\n\xa0 "heat_template_version": "2021-04-16"\n}', "no-break space"),
    ],
)
def test_a_pasted_template_is_found_and_the_cause_named(write, heatc, content, cause):
    write("good.yaml", NET)
    write("pasted.yaml", content.encode())
    for arguments in ((), ("pasted.yaml",)):
        done = check(heatc, *arguments)
        assert done.status == 1
        assert any(cause in (one["help"] or "") for one in done.diagnostics), done.diagnostics


def test_prose_is_not_blamed(write, heatc):
    write("main.yaml", HOT + "description: a\xa0\u201cgood\u201d \u2013 one\nresources: [\n")
    (found,) = check(heatc).diagnostics
    assert not found["help"]


def test_a_broken_file_with_a_template_inside_is_named(write, heatc):
    write("main.yaml", NET)
    write("notes.yaml", "a: [\nexample:\n" + textwrap.indent(NET, "  "))
    done = check(heatc)
    assert (done.found, done.summary["skipped"]) == ([], {"unparsed": ["notes.yaml"]})


@pytest.mark.parametrize(
    ("mark", "encoding"), [(codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")]
)
def test_an_environment_may_be_utf16(write, heatc, mark, encoding):
    write("main.yaml", template({"a": {"type": "number"}, "b": {"type": "number"}}))
    content = "parameters:\n  a: é  # heatc: ignore[type-mismatch]\n  b: ü\n"
    write("prod.yaml", mark + content.encode(encoding))
    for arguments in ((), ("main.yaml", "-e", "prod.yaml")):
        (found,) = check(heatc, *arguments).diagnostics
        assert (found["line"], found["column"], '"ü"' in found["message"]) == (3, 6, True)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-32", "latin-1"])
def test_an_environment_that_the_client_cannot_decode_is_refused(write, heatc, encoding):
    write("main.yaml", TEXT)
    write("env.yaml", "parameters:\n  text: é\n".encode(encoding))
    assert check(heatc, "main.yaml", "-e", "env.yaml").found == [("env.yaml", "error", "syntax")]


@pytest.mark.parametrize(
    ("content", "value"),
    [(b"a\r\nb\r", "a\r\nb\r"), (codecs.BOM_UTF8 + b"a", "\ufeffa"), (b"\xff\x00", "/wA=\n")],
)
def test_a_parameter_file_is_sent_as_it_is(write, heatc, content, value):
    write("main.yaml", TEXT)
    write("text.txt", content)
    heatc("compile", "main.yaml", "--parameter-file", "text=text.txt", "-o", "plan.json")
    done = heatc("run", "plan.json", "--simulate", "--format", "json")
    assert json.loads(done.out)["outputs"] == {"text": value}


def test_any_file_with_a_jinja_source_is_not_missed(write, heatc):
    write("main.yaml", template(a="Site::Node", b=("OS::Heat::Value", {"value": "x"})))
    write("node.yaml.j2", HOT + "{% for name in names %}\n")
    write("registry.yaml", "resource_registry:\n  Site::Node: node.yaml\n  Site::B: b.yaml\n")
    write("b.j2.yaml", "{% include 'node.yaml.j2' %}\n")
    write("script.yaml", BANNER)
    write("banner.txt.j2", "{{ greeting }}")
    done = check(heatc)
    assert done.found == []
    assert done.summary["assumed"]["files"] == ["b.yaml", "banner.txt", "node.yaml"]


class TestLinks:
    def test_files_are_found_beside_the_real_template(self, write, heatc):
        write("stacks/site.yaml", BANNER + TEXT.removeprefix(HOT))
        write("stacks/banner.txt", "welcome")
        os.symlink("stacks/site.yaml", "main.yaml")
        assert check(heatc, "main.yaml", "--parameter-file", "text=banner.txt").found == []

    def test_and_beside_the_real_environment(self, write, heatc):
        write("main.yaml", template(a="Site::Net"))
        write("sites/a/env.yaml", "resource_registry: {Site::Net: ../net.yaml}")
        write("sites/net.yaml", NET)
        os.symlink("sites/a", "current")
        assert check(heatc, "main.yaml", "-e", "current/env.yaml").found == []

    def test_but_beside_the_link_to_a_nested_template(self, write, heatc):
        write("main.yaml", template(a="part.yaml"))
        write("lib/part.yaml", BANNER)
        write("banner.txt", "welcome")
        os.symlink("lib/part.yaml", "part.yaml")
        assert check(heatc, "main.yaml").found == []

    def test_a_configured_link_is_one_stack_and_its_target_selects_it(self, write, heatc):
        write("stacks/site.yaml", TYPO)
        os.symlink("stacks/site.yaml", "main.yaml")
        write("heatc.toml", '[stacks.site]\ntemplate = "main.yaml"')
        for arguments in ((), ("--changed", "stacks/site.yaml"), ("--changed", "main.yaml")):
            done = check(heatc, *arguments)
            assert (done.summary["stacks"], done.found) == (
                1,
                [("stacks/site.yaml", "error", "unknown-type")],
            )

    def test_a_link_opens_no_folder_outside_the_project(self, write, heatc, monkeypatch):
        write("outside/site.yaml", BANNER)
        write("outside/banner.txt", "private")
        write("repo/.git/HEAD", "")
        monkeypatch.chdir("repo")
        os.symlink("../outside/site.yaml", "main.yaml")
        assert [code for *_, code in check(heatc, "main.yaml").found] == ["forbidden-file"]
