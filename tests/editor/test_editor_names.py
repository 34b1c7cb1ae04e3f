"""Definition, references, rename and the outline, over the server's pipes."""

import pytest
from editor_support import HOT, client, desk, edited

from editor_client import Refused

HEAT = {
    "heatc.toml": '[stacks.a]\ntemplate = "main.yaml"\nenvironments = ["env.yaml"]',
    "main.yaml": f"""{HOT}
        parameter_groups: [{{parameters: [site]}}]
        parameters:
          site: {{type: string, description: site}}
        conditions:
          live: {{equals: [🌍, {{get_param: [site]}}]}}
          test: {{not: live}}
        resources:
          web: {{type: disk.yaml, condition: live, properties: {{size: 1}}}}
          db: {{type: Site::Disk, depends_on: [web], properties: {{"size": 2}}}}
          many:
            type: OS::Heat::ResourceGroup
            properties:
              resource_def: {{type: disk.yaml, properties: {{size: 3}}}}
        outputs:
          a: {{value: [🌍, {{get_attr: [db, device]}}, {{get_attr: [many, attributes, device]}}]}}
          b: {{value: {{if: [live, {{get_attr: [web, resource.volume.size]}}, size]}}}}
    """,
    "disk.yaml": f"""{HOT}
        parameters:
          size: {{type: number}}
        resources:
          volume: {{type: OS::Cinder::Volume, properties: {{size: {{get_param: size}}}}}}
        outputs:
          device: {{value: {{get_resource: volume}}}}
    """,
    "no_disk.yaml": f"{HOT}parameters: {{size: {{type: number}}}}\n"
    "outputs: {device: {value: a}}",
    "env.yaml": "parameters: {site: a}\nresource_registry: {Site::Disk: disk.yaml}",
    "without.yaml": "resource_registry: {Site::Disk: no_disk.yaml}\nparameter_defaults: {size: 1}",
}
AWS = {
    "main.yaml": """
        Parameters:
          Stage: {Type: String}
        Mappings:
          Sizes: {a: {b: c}}
        Conditions:
          Live: !Equals [!Ref Stage, live]
          Test: !Not [!Condition Live]
        Resources:
          Inner:
            Type: AWS::CloudFormation::Stack
            Condition: Live
            Properties: {TemplateURL: inner.json, Parameters: {Name: !FindInMap [Sizes, a, b]}}
        Outputs:
          A:
            Condition: Live
            Value: !Sub |
              🌍 Stage ${Stage} ${!Stage} ${Inner.Outputs.Url}
          B: {Condition: Live, Value: !GetAtt Inner.Outputs.Url}
          C: {Value: !Sub ["${Stage}", {Stage: own}]}
    """,
    "inner.json": r"""
        {"Parameters": {"Name": {"Type": "String"}},
         "Resources": {"Queue": {"Type": "AWS::SQS::Queue"}},
         "Outputs": {"Url": {"Value": {"Fn::Sub": "\ud83c\udf0d\n${Name}/${Queue}"}}}}
    """,
}


def lay_out(desk, files):
    for name, text in files.items():
        desk.write(name, text)


def places(desk, locations):
    named = [(desk.name_of(one["uri"]), one["range"]) for one in locations]
    return [(name, where["start"]["line"], desk.under(where, name)) for name, where in named]


def renamed(desk, new):
    changes = desk.ask("rename", newName=new)["changes"]
    names = {desk.name_of(uri): edits for uri, edits in changes.items()}
    return {name: edited(desk.text(name), edits) for name, edits in names.items()}


@pytest.mark.parametrize(
    ("files", "name", "marked", "expected"),
    [
        (HEAT, "main.yaml", "get_param: [s‸ite", [("main.yaml", 3, "site")]),
        (HEAT, "main.yaml", "not: l‸ive", [("main.yaml", 5, "live")]),
        (HEAT, "main.yaml", "[we‸b]", [("main.yaml", 8, "web")]),
        (HEAT, "main.yaml", "{si‸ze: 3", [("disk.yaml", 2, "size")]),
        (HEAT, "main.yaml", "resource.vol‸ume", [("disk.yaml", 4, "volume")]),
        (
            HEAT,
            "main.yaml",
            "db, dev‸ice",
            [("disk.yaml", 6, "device"), ("no_disk.yaml", 2, "device")],
        ),
        (HEAT, "main.yaml", "type: di‸sk.yaml", [("disk.yaml", 0, "")]),
        (HEAT, "env.yaml", "si‸te", [("main.yaml", 3, "site")]),
        (HEAT, "env.yaml", "disk.y‸aml", [("disk.yaml", 0, "")]),
        (AWS, "main.yaml", "${St‸age} ", [("main.yaml", 1, "Stage")]),
        (AWS, "main.yaml", "${Inner.Outputs.U‸rl", [("inner.json", 2, '"Url"')]),
        (AWS, "main.yaml", "[Si‸zes", [("main.yaml", 3, "Sizes")]),
        (AWS, "main.yaml", "inner.j‸son", [("inner.json", 0, "")]),
        (AWS, "inner.json", "${Qu‸eue}", [("inner.json", 1, '"Queue"')]),
    ],
)
def test_definition(desk, files, name, marked, expected):
    lay_out(desk, files)
    assert places(desk, desk.point(name, marked).ask("definition")) == expected


def test_a_mapped_type_leads_to_its_templates_and_its_entries(desk):
    lay_out(desk, HEAT)
    found = places(desk, desk.point("main.yaml", "Site::D‸isk").ask("definition"))
    assert [name for name, *_ in found] == ["disk.yaml", "no_disk.yaml", "env.yaml", "without.yaml"]


def test_references_cross_files(desk):
    lay_out(desk, HEAT)
    desk.point("disk.yaml", "  s‸ize:")
    found = places(desk, desk.ask("references", context={"includeDeclaration": False}))
    assert [(name, line) for name, line, _ in found] == [
        *(("disk.yaml", 4), ("main.yaml", 8), ("main.yaml", 9), ("main.yaml", 13)),
        ("without.yaml", 1),
    ]
    assert {text for *_, text in found} == {"size"}


def test_references_in_cloudformation_reach_into_sub_strings(desk):
    lay_out(desk, AWS)
    desk.point("inner.json", '"U‸rl"')
    assert places(desk, desk.ask("references", context={"includeDeclaration": True})) == [
        *(("inner.json", 2, "Url"), ("main.yaml", 16, "Url"), ("main.yaml", 17, "Url"))
    ]


@pytest.mark.parametrize(
    ("files", "name", "marked", "counts"),
    [
        (HEAT, "main.yaml", "  si‸te:", {"main.yaml": 3, "env.yaml": 1}),
        (HEAT, "main.yaml", "  li‸ve:", {"main.yaml": 4}),
        (HEAT, "main.yaml", "  we‸b:", {"main.yaml": 3}),
        (HEAT, "disk.yaml", "  vol‸ume:", {"main.yaml": 1, "disk.yaml": 2}),
        (HEAT, "disk.yaml", "dev‸ice:", {"main.yaml": 2, "disk.yaml": 1, "no_disk.yaml": 1}),
        (
            *(HEAT, "disk.yaml", "get_param: s‸ize"),
            {"main.yaml": 3, "disk.yaml": 2, "no_disk.yaml": 1, "without.yaml": 1},
        ),
        (AWS, "main.yaml", "!Ref Sta‸ge", {"main.yaml": 3}),
        (AWS, "main.yaml", "  Li‸ve:", {"main.yaml": 5}),
        (AWS, "main.yaml", "  In‸ner:", {"main.yaml": 3}),
        (AWS, "inner.json", '"U‸rl"', {"main.yaml": 2, "inner.json": 1}),
        (AWS, "inner.json", "${Na‸me}", {"main.yaml": 1, "inner.json": 2}),
    ],
)
def test_rename_changes_each_use_and_nothing_else(desk, files, name, marked, counts):
    lay_out(desk, files)
    old = desk.under(desk.point(name, marked).ask("prepareRename"))
    texts = renamed(desk, "Fresh")
    assert {name: text.count("Fresh") for name, text in texts.items()} == counts
    assert all(text.replace("Fresh", old) == desk.text(name) for name, text in texts.items())


@pytest.mark.parametrize(
    ("marked", "new", "words"),
    [
        ("  we‸b:", "db", "has a resource `db` already"),
        ("  we‸b:", "site", "has a parameter `site` already"),
        ("  we‸b:", "no", "YAML reads it as text"),
        ("  we‸b:", "a: b", "only letters"),
        ("Site::D‸isk", "a", "only a parameter"),
    ],
)
def test_a_rename_that_would_do_harm_is_refused(desk, marked, new, words):
    lay_out(desk, HEAT)
    with pytest.raises(Refused, match=words):
        renamed(desk.point("main.yaml", marked), new)


def test_rename_is_refused_where_a_use_cannot_be_edited(desk):
    lay_out(desk, HEAT | {"heatc.toml": HEAT["heatc.toml"] + '\nparameters = {site = "b"}'})
    with pytest.raises(Refused, match="a value is given for `site`"):
        renamed(desk.point("main.yaml", "  si‸te:"), "place")
    desk.type(HEAT["main.yaml"].replace("{size: 3}", "{size: [3}"))
    with pytest.raises(Refused, match=r"main\.yaml` may use this name, and does not parse"):
        renamed(desk.point("disk.yaml", "  s‸ize:"), "room")


def test_the_outline(desk):
    def outline(name, text):
        return {
            section["name"]: [(one["name"], one.get("detail")) for one in section["children"]]
            for section in desk.type(text, name).ask("documentSymbol") or ()
        }

    half_typed = HEAT["disk.yaml"].replace("{get_param: size}}}", "{get_")
    assert outline("disk.yaml", half_typed) == {
        "parameters": [("size", "number")],
        "resources": [("volume", "OS::Cinder::Volume")],
        "outputs": [("device", None)],
    }
    assert outline("inner.json", AWS["inner.json"])["Resources"] == [("Queue", "AWS::SQS::Queue")]
    assert outline("env.yaml", "parameters: {type: {type: secret}}") == {
        "parameters": [("type", None)]
    }
    assert outline("pod.yaml", "kind: Pod\nresources: {a: b}") == {}
