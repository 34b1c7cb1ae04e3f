"""Files to located trees: the values that Heat's client reads, at the right places."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from heatc.diagnostics.span import SourceFile
from heatc.limits import Limits
from heatc.source.parsing import parse
from heatc.source.tree import SourceError

DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)
MAPS = st.dictionaries(st.text(), DATA, min_size=1, max_size=3)
TEMPLATE = """\
heat_template_version: 2021-04-16
description: café
resources:
  net: {type: OS::Neutron::Net, properties: {name: é, nmae: x}}
"""


def load(text, reading="stripped"):
    return parse(SourceFile("test.yaml", text), reading, Limits()).root


def place(node):
    return node.line, node.column, node.end_line, node.end_column


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *[("yes", True), ("Off", False), ("y", "y"), ("~", None), ("None", "None"), ("", None)],
        *[("0755", 493), ("089", "089"), ("0o17", "0o17"), ("0x1F", 31), ("1_000", 1000)],
        *[("22:22", 1342), ("1e3", "1e3"), ("1.0e+3", 1000.0), ("1.10", 1.1), ("'1'", "1")],
        *[("2024-02-29", "2024-02-29"), ("!!str 1", "1"), ("!!int '1'", 1)],
        ("{80: a, on: b, ~: c}", {"80": "a", "true": "b", "null": "c"}),
    ],
)
def test_scalars_are_yaml_1_1_and_keys_are_text(written, value):
    assert repr(load(f"key: {written}").data["key"]) == repr(value)


def test_own_keys_win_over_merged_ones_and_earlier_merged_over_later():
    root = load("a: &a {x: 1, y: 1}\nb: &b {x: 2, z: 2}\nc: {y: 3, <<: [*a, *b]}")
    assert root.data["c"] == {"x": 1, "y": 3, "z": 2}
    assert root.get("c").get("z").line == 2


def test_heat_strips_the_text_but_lines_keep_their_numbers():
    assert load("\n\nscript: |\n  run\n").data == {"script": "run"}
    assert load("\n\nscript: |\n  run\n").key("script").line == 3
    assert load("script: |\n  run\n", "whole").data == {"script": "run\n"}


@given(MAPS)
def test_yaml_gives_what_pyyaml_gives(data):
    text = yaml.safe_dump(data, default_flow_style=False)
    assert load(text, "environment").data == yaml.safe_load(text)


@given(MAPS, st.sampled_from([None, 2, "\t"]), st.booleans())
def test_json_gives_what_json_gives(data, indent, ascii_only):
    assert load(json.dumps(data, indent=indent, ensure_ascii=ascii_only)).data == data


@pytest.mark.parametrize("text", ['{\n "é": [1,\n  "two"]}', '#\n "é": [1,\n  "two"]'])
def test_every_key_and_value_has_its_place(text):
    root = load(text, "whole")
    assert place(root.key("é")) == (2, 2, 2, 5)
    assert place(root.get("é")) == (2, 7, 3, 9)
    assert place(root.get("é").inside(1)) == (3, 3, 3, 8)


def test_a_place_inside_a_folded_string():
    node = load("key: >\n  first\n  second word\n").get("key")
    start = node.data.index("word")
    assert place(node.within(node.data, start, start + 4)) == (3, 10, 3, 14)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\n\tb: 2", 2, "indent with spaces"),
        ("a: [1,\nb: 2", 3, "not YAML"),
        ("a: *gone", 1, "anchor"),
        ("a: &a [*a]", 1, "anchor"),
        ("a: 1\n---\nb: 2", 2, "second YAML document"),
        ("a: {{ name }}", 1, "in quotes"),
        ("a: 1\nb: \x1b", 2, "control characters"),
        ("a: !!python/object/apply:os.system [ls]", 1, "not supported"),
        ('{"a": 1,\n}', 1, "not JSON: nothing follows this comma"),
        ('{"a": [1,\n2,\n]}', 2, "not JSON: nothing follows this comma"),
        ('{"a": [1,\n}', 2, "not JSON: Expecting value"),
    ],
)
def test_malformed_text_is_refused_at_its_line(text, line, cause):
    with pytest.raises(SourceError) as caught:
        load(text)
    found = caught.value.diagnostic
    assert (found.code, found.line) == ("syntax", line)
    assert cause in f"{found.message} {found.help}"


@pytest.mark.parametrize(
    "saved",
    [b"\xef\xbb\xbf" + TEMPLATE.encode(), TEMPLATE.replace("\n", "\r\n").encode()],
    ids=["byte order mark", "Windows line ends"],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(write, heatc, saved):
    write("main.yaml", TEMPLATE)
    clean = heatc("check", "main.yaml")
    write("main.yaml", saved)
    assert "main.yaml:4:55" in clean.out
    assert heatc("check", "main.yaml") == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (TEMPLATE.encode("utf-16"), "not UTF-8"),
        (b"- a list", "must be a map"),
        (b"resource_registry: {}", "looks like an environment"),
    ],
)
def test_a_file_that_is_no_template_is_named_with_the_cause(write, heatc, content, cause):
    write("main.yaml", content)
    status, _, err = heatc("compile", "main.yaml")
    assert status == 1
    assert cause in err and "main.yaml" in err
