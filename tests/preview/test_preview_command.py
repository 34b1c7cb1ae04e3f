"""`heatc diff` on two plans: its formats, its gate, and bad input."""

import copy
import json

import pytest
from preview_support import change, compile_pair, edit_plan

MAIN = """
    resources:
      boot: {type: OS::Heat::SoftwareConfig, properties: {config: echo «hi¦bye»}}
      web:
        type: OS::Nova::Server
        properties: {flavor: «small¦large», image: i, user_data: {get_resource: boot}}
      note: {type: OS::Heat::Value, properties: {value: {get_attr: [web, first_address]}}}
      «disk¦spare»: {type: OS::Cinder::Volume, properties: {size: 1}}
      net: {type: OS::Neutron::Net}
      scale:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: 0, max_size: 1, resource: {type: OS::Neutron::Net}}
"""
WHY = "`config` of `boot` changes, so `boot` is replaced"
WHY_WEB = f"{WHY}, so `user_data` of `web` changes, so `web` is replaced"


@pytest.fixture
def plans(heatc, tmp_path):
    return compile_pair(heatc, {"main.yaml": MAIN}, tmp_path)


def test_text(heatc, plans):
    done = heatc("diff", *plans)
    assert (done.status, done.err) == (0, "")
    assert done.out.splitlines() == [
        "replace boot (OS::Heat::SoftwareConfig)",
        '    config: "echo hi" -> "echo bye" (forces replacement)',
        f"    why: {WHY}",
        "replace web (OS::Nova::Server)",
        '    flavor: "small" -> "large"',
        '    user_data: "<id of boot>" -> "<new id of boot>" (forces replacement)',
        f"    why: {WHY_WEB}",
        "may update note (OS::Heat::Value)",
        '    value: "<first_address of web>" -> "<next first_address of web>" (may be the same)',
        f"    why: {WHY_WEB}, so `value` of `note` may change, so `note` may be updated",
        "create spare (OS::Cinder::Volume)",
        "delete disk (OS::Cinder::Volume)",
        "",
        "2 to replace, 1 to delete, 1 that may be updated, 1 to create, 1 unchanged.",
    ]


def test_json(heatc, plans):
    found = json.loads(heatc("diff", *plans, "--format", "json").out)
    assert list(found) == ["changes", "refusals", "assumptions", "incomplete"]
    web = change(found, "web")
    assert list(web) == [
        "address",
        "type",
        "action",
        "outcomes",
        "differences",
        "chain",
        "disruptions",
    ]
    assert web["differences"][1] == {
        "path": ["properties", "user_data"],
        "old": "<id of boot>",
        "new": "<new id of boot>",
        "effect": "replace",
        "certain": True,
        "causes": ["boot"],
        "lines": [],
    }


def test_markdown_puts_the_worst_first(heatc, plans):
    lines = heatc("diff", *plans, "--format", "markdown").out.splitlines()
    assert [line.split("**")[1] for line in lines if line.startswith("- ")] == [
        *("replace", "replace", "delete", "may update", "create")
    ]
    assert '  - `flavor`: `"small"` → `"large"`' in lines


def test_users_text_stays_text(heatc, tmp_path):
    main = r"""
        resources:
          "a`<b>@me": {type: OS::Heat::Value, properties: {value: "«¦`` <img>\r# \e[31m»"}}
    """
    plans = compile_pair(heatc, {"main.yaml": main}, tmp_path)
    assert "\x1b" not in heatc("diff", *plans).out
    assert heatc("diff", *plans, "--format", "markdown").out.splitlines()[4:] == [
        "- **update** `` a`<b>@me `` (`OS::Heat::Value`)",
        r'  - `value`: `""` → ``` "`` <img>\r# \u001b[31m" ```',
        "  - Why: `` `value` of `a`<b>@me` changes, so `a`<b>@me` is updated ``",
    ]


def test_long_values_and_long_reports_are_cut(heatc, tmp_path):
    main = f"""
        resources:
          g:
            type: OS::Heat::ResourceGroup
            properties:
              count: 400
              resource_def: {{type: OS::Heat::Value, properties: {{value: {"x" * 500}«a¦b»}}}}
    """
    plans = compile_pair(heatc, {"main.yaml": main}, tmp_path)
    assert f'value: …{"x" * 20}a" -> …{"x" * 20}b"\n' in heatc("diff", *plans).out
    markdown = heatc("diff", *plans, "--format", "markdown").out
    assert len(markdown) < 65_536 and "The rest is left out" in markdown


@pytest.mark.parametrize(
    ("gate", "status"),
    [
        ("replace,delete", 1),
        ("delete:OS::Cinder::*", 1),
        ("replace:OS::Cinder::*", 0),
        ("replace,delete:OS::Neutron::Net", 0),
        ("update:OS::Heat::Value", 1),
        ("destroy", 2),
        ("replace:", 2),
        ("replace:OS::Nova::*,delete", 2),
    ],
)
def test_fail_on(heatc, plans, gate, status):
    done = heatc("diff", *plans, "--fail-on", gate)
    assert done.status == status
    assert (f"--fail-on {gate}" in done.err) == bool(status)


def test_what_may_be_replaced_counts_as_replaced(heatc, tmp_path):
    main = "resources: {a: {type: My::A, properties: {x: «1¦2»}}}"
    plans = compile_pair(heatc, {"main.yaml": main}, tmp_path, "--allow-type", "My::*")
    assert [heatc("diff", *plans, "--fail-on", one).status for one in ("replace", "delete")] == [
        1,
        0,
    ]


def test_bad_arguments(heatc, plans, tmp_path):
    old, new = plans
    for arguments, complaint in [
        ([old], "takes two plans"),
        ([old, tmp_path / "old/main.yaml"], "this is not a plan"),
        ([old, new, "--region", "x"], "needs `--base`"),
        ([old, new, "-P", "x=1"], "neither plan has an input `x`"),
        ([old, new, "-o", old], "not overwritten"),
    ]:
        done = heatc("diff", *arguments)
        assert done.status == 2 and complaint in done.err
    edit_plan(new, lambda document: document.update(target="aws"))
    assert "the new one for `aws`" in heatc("diff", old, new).err


def _places(data, path=()):
    members = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in members:
        yield (*path, key)
        if isinstance(value, (dict, list)):
            yield from _places(value, (*path, key))


def test_a_damaged_table_is_an_error_with_its_place(heatc, plans):
    old, new = plans
    document = json.loads(new.read_text())
    types = ("OS::Nova::Server", "OS::Heat::AutoScalingGroup")
    for path in (one for one in _places(document["resource_types"]) if one[0] in types):
        damaged = copy.deepcopy(document)
        holder = damaged["resource_types"]
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = [[None]]
        new.write_text(json.dumps(damaged))
        done = heatc("diff", old, new)
        assert done.status == 2, path
        assert "new.json`: the plan is damaged: `resource_types.OS::" in done.err
