"""The order of a template's parts, and whether it is YAML or JSON, do not change its verdict.

Each case is rewritten and checked again. It must give the same exit status and the same codes,
each as often and with the same severity.

The rewriting works on PyYAML's nodes, which keep duplicate keys and how a scalar was spelt. It
shares no code with heatc's readers.
"""

import functools
import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from places import CASES

TESTS = Path(__file__).resolve().parents[1]
CASE_FOLDERS = ("heat", "aws", "services")
MARKER_FOLDERS = {"markers": "heat", "aws/markers": "aws"}
NOT_INPUTS = ("case.yaml", "heat.json")
# The sections whose members are put in another order too, in lower case.
SECTIONS = ("parameters", "parameter_defaults", "conditions", "resources", "outputs")
STANDARD = "tag:yaml.org,2002:"
SHORT_TAG = re.compile(rb"[\s\[]![A-Z]")


class Loader(yaml.CSafeLoader):
    """YAML 1.1 as Heat reads it: dates stay text. Short tags become their long forms."""


def long_name(tag):
    return tag[1:] if tag in ("!Ref", "!Condition") or "::" in tag else f"Fn::{tag[1:]}"


def construct_short_tag(loader, _, node):
    if isinstance(node, yaml.ScalarNode):
        return {long_name(node.tag): node.value}
    is_list = isinstance(node, yaml.SequenceNode)
    construct = loader.construct_sequence if is_list else loader.construct_mapping
    return {long_name(node.tag): construct(node, deep=True)}


Loader.add_constructor(f"{STANDARD}timestamp", Loader.construct_yaml_str)
Loader.add_multi_constructor("!", construct_short_tag)


def is_json(text):
    return text.lstrip().startswith("{")


def meaning(text):
    """The data that an engine receives, as text that does not depend on the order of keys."""
    data = json.loads(text if is_json(text) else json.dumps(yaml.load(text, Loader)))
    return json.dumps(data, sort_keys=True)


def nodes_of(text):
    """The root node of a file that holds a map; None for any other file, or a damaged one."""
    try:
        meaning(text)
    except (ValueError, TypeError, yaml.YAMLError):
        return None
    if is_json(text):
        return json.loads(text, object_pairs_hook=map_node)
    root = yaml.compose(text, Loader)
    return root if isinstance(root, yaml.MappingNode) else None


def map_node(pairs):
    return yaml.MappingNode(f"{STANDARD}map", [(node_of(k), node_of(v)) for k, v in pairs])


def node_of(data):
    if isinstance(data, list):
        return yaml.SequenceNode(f"{STANDARD}seq", [node_of(item) for item in data])
    if isinstance(data, yaml.Node):
        return data
    return yaml.representer.SafeRepresenter().represent_data(data)


def walk(node):
    yield node
    if isinstance(node, yaml.CollectionNode):
        for member in node.value:
            for part in member if isinstance(member, tuple) else (member,):
                yield from walk(part)


def to_json(node, comma=", "):
    """JSON text in which a key that was written twice is still written twice."""
    is_short = node.tag.startswith("!")
    if isinstance(node, yaml.ScalarNode):
        data = node.value if is_short else Loader("").construct_object(node)
        text = json.dumps(data, ensure_ascii=False)
    elif isinstance(node, yaml.SequenceNode):
        text = f"[{comma.join(to_json(item, comma) for item in node.value)}]"
    else:
        if any(key.tag == f"{STANDARD}merge" for key, _ in node.value):
            Loader("").flatten_mapping(node)
            node.value = list({key_text(key): (key, value) for key, value in node.value}.values())
        pairs = (f"{key_text(key)}: {to_json(value, comma)}" for key, value in node.value)
        text = f"{{{comma.join(pairs)}}}"
    return f'{{"{long_name(node.tag)}": {text}}}' if is_short else text


def key_text(key):
    text = to_json(key)
    return text if text.startswith('"') else json.dumps(text)


def in_another_order(arrange, text, root):
    sections = [value for key, value in root.value if key.value.lower() in SECTIONS]
    for node in (root, *sections):
        if isinstance(node, yaml.MappingNode):
            names = arrange(list(dict.fromkeys(key_text(key) for key, _ in node.value)))
            # The sort is stable, so the later of two equal keys is still the one that counts.
            node.value.sort(key=lambda pair, names=names: names.index(key_text(pair[0])))
    if is_json(text):
        return to_json(root, ",\n")
    for node in walk(root):
        # Between brackets PyYAML would put quotes around `10:30`, which Heat reads as a number.
        node.flow_style = False
    return yaml.serialize(root, allow_unicode=True, width=1_000_000)


def shuffled(names):
    return random.Random(" ".join(names)).sample(names, len(names))


REWRITINGS = {
    "reversed": functools.partial(in_another_order, lambda names: names[::-1]),
    "shuffled": functools.partial(in_another_order, shuffled),
    "one-line-json": lambda _, root: to_json(root),
}


def rewritten(files, rewriting, target):
    """The files that the rewriting changes."""
    changed = {}
    for name, content in files.items():
        if not name.endswith((".yaml", ".yml", ".json")):
            continue
        try:
            text = content.decode()
        except UnicodeDecodeError:
            continue
        if (root := nodes_of(text)) is None:
            continue
        # Heat refuses short tags. JSON cannot hold that fault, so the file stays as it is.
        if rewriting == "one-line-json" and target == "heat":
            if any(node.tag.startswith("!") for node in walk(root)):
                continue
        new = REWRITINGS[rewriting](text, root)
        assert meaning(new) == meaning(text), f"this test changed what {name} means"
        changed[name] = new.encode()
    return changed


def command_lines(case):
    """The template named, with the case's inputs; then the folder, with nothing said about it."""
    for inputs in (case, *([case | case["update"]] if "update" in case else [])):
        line = [inputs.get("template", "main.yaml"), "--target", inputs.get("target", "heat")]
        for path in inputs.get("environments", ()):
            line += ["-e", path]
        for name, value in inputs.get("parameters", {}).items():
            line += ["-P", f"{name}={value}"]
        yield tuple(line)
    yield (".",)


@pytest.fixture
def compare(heatc, write, monkeypatch):
    taken_for_heat = set()

    def verdicts(place, files, case):
        for name, content in files.items():
            write(f"{place}/{name}", content)
        found = {}
        with monkeypatch.context() as patch:
            patch.chdir(place)
            for line in command_lines(case):
                status, out, err = heatc("check", *line, "--format", "json")
                if "assumed 1 Heat target" in err:
                    taken_for_heat.add(place)
                assert status != 2 or line == (".",), "the case could not be checked"
                diagnostics = json.loads(out)["diagnostics"] if out else []
                found[line] = status, Counter((d["code"], d["severity"]) for d in diagnostics)
        return found

    def compare(folder, case):
        files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.is_file() and path.name not in NOT_INPUTS
        }
        before = verdicts("written", files, case)
        differences, compared = [], False
        for rewriting in REWRITINGS:
            if not (changed := rewritten(files, rewriting, case.get("target", "heat"))):
                continue
            compared = True
            for line, (status, codes) in verdicts(rewriting, files | changed, case).items():
                old_status, old_codes = before[line]
                lost, gained = old_codes - codes, codes - old_codes
                if rewriting == "one-line-json":
                    # This is about a bare word such as `no` or `010`, and JSON has none.
                    del lost["yaml-surprise", "warning"]
                    # Nor can indentation make a section a part of a JSON string.
                    del lost["misplaced-section", "warning"]
                    # A short tag shows that a template is for AWS. With no `--target` and no
                    # tag, heatc may have to say that it assumes so, or that it assumes Heat.
                    if line == (".",) and any(SHORT_TAG.search(files[name]) for name in changed):
                        del gained["assumed-target", "warning"]
                        if rewriting in taken_for_heat:
                            continue
                if lost or gained or status != old_status:
                    differences.append(
                        f"{rewriting}, `check {' '.join(line)}`: exit {old_status} -> {status}, "
                        f"lost {dict(lost)}, gained {dict(gained)}"
                    )
        if not compared:
            pytest.skip("no file of the case can be parsed, so none can be rewritten")
        if differences:
            pytest.fail("\n".join(differences), pytrace=False)

    return compare


def recorded_cases():
    for folder in CASE_FOLDERS:
        for file in sorted((CASES / folder).rglob("case.yaml")):
            yield file.parent.relative_to(CASES).as_posix()


def marker_cases():
    for folder in MARKER_FOLDERS:
        yield from sorted(f"{folder}/{path.name}" for path in (TESTS / folder).iterdir())


@pytest.mark.parametrize("name", list(recorded_cases()))
def test_a_recorded_case_keeps_its_verdict(name, compare):
    compare(CASES / name, yaml.load((CASES / name / "case.yaml").read_text(), yaml.CSafeLoader))


@pytest.mark.parametrize("name", list(marker_cases()))
def test_a_marker_case_keeps_its_verdict(name, compare):
    environments = [path.name for path in (TESTS / name).glob("env.yaml")]
    target = MARKER_FOLDERS[name.rpartition("/")[0]]
    compare(TESTS / name, {"target": target, "environments": environments})


def test_a_fault_in_a_template_that_no_stack_uses(write, compare):
    """Only `check .` reaches `kid.yaml`, and it checks that file as a part of an unknown stack."""
    version = "heat_template_version: 2021-04-16\n"
    write("case/main.yaml", version + "resources:\n  kid: {type: My::Kid}\n")
    write("case/env.yaml", "resource_registry:\n  My::Kid: other.yaml\n  My::Alt: kid.yaml\n")
    write("case/other.yaml", version)
    kid = version + "parameters:\n  p: {type: strng}\noutputs:\n  o: {value: 1}\n"
    compare(write("case/kid.yaml", kid).parent, {"environments": ["env.yaml"]})


def test_the_rewritings_do_rewrite():
    text = b"b: !Ref x\nresources: {p: 2010-09-09, q: 010, p: no}\n"

    def rewrite(rewriting):
        return rewritten({"main.yaml": text}, rewriting, "aws")["main.yaml"].decode()

    assert rewrite("reversed") == "resources:\n  q: 010\n  p: 2010-09-09\n  p: no\nb: !Ref 'x'\n"
    assert rewrite("one-line-json") == (
        '{"b": {"Ref": "x"}, "resources": {"p": "2010-09-09", "q": 8, "p": false}}'
    )
