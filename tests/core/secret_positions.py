"""Each position that a secret can take, as a small project. test_secrets.py runs them all."""

import json
import textwrap
from dataclasses import dataclass, field, replace

MARK = "Canary2"
NUMBER = "739184652"
# A plain value beside the secret. It differs from the earlier version, so `diff` has work to do.
PLAIN = "plain-after"
EARLIER = {MARK: "Canary1", NUMBER: "739184651", PLAIN: "plain-before"}

HOT = "heat_template_version: 2021-04-16\n"
AWS = "AWSTemplateFormatVersion: '2010-09-09'\n"


@dataclass(frozen=True)
class Position:
    files: dict[str, str]
    # The flags that give values. They go to every command that takes them.
    values: tuple[str, ...] = ()
    # Whether only `run` and `diff` get the values.
    late: bool = False
    # The values for `run` and `diff`, where they differ from `values`.
    inputs: tuple[str, ...] | None = None
    stack: str = "main.yaml"
    flags: tuple[str, ...] = ()
    links: dict[str, str] = field(default_factory=dict)
    cloud: dict | None = None
    more_commands: tuple[tuple[str, ...], ...] = ()
    # The mark is written in a template, so the plan holds it by design.
    in_template: bool = False

    # What proves that the mark arrives. With none of these, `run --show-secrets` must show it.
    # Besides, `check` must report something on each line that ends in `# fails`.
    code: str = ""  # `check` reports this code.
    says: str = ""  # Some command says this.
    fail_in_run: tuple[str, ...] = ()  # These steps and outputs fail in `run`.
    embedded: bool = False  # No step uses it, but `--embed-secrets` keeps it.
    in_git: bool = False  # It is printed when its folder is not called `.git`.


POSITIONS: dict[str, Position] = {}


def add(name, position, **changes):
    assert name not in POSITIONS
    POSITIONS[name] = replace(position, **changes)


def section(name, entries):
    if not entries:
        return ""
    return f"{name}:\n" + "".join(f"  {key}: {text}\n" for key, text in entries.items())


def hot(parameters=None, resources=None, outputs=None):
    return (
        HOT
        + section("parameters", parameters)
        + section("resources", resources)
        + section("outputs", outputs)
    )


def resource(type_, properties, more=""):
    return f"{{type: {type_}, properties: {{{properties}}}{more}}}"


def aws_resource(type_, properties, more=""):
    return f"{{Type: {type_}, Properties: {{{properties}}}{more}}}"


def showing(expression):
    """A resource whose properties `run` and `diff` print."""
    return resource("OS::Heat::Value", f"value: [{PLAIN}, {expression}]")


def user_of(declaration):
    return hot({"pw": declaration}, {"user": showing(PW)}, {"out": f"{{value: {PW}}}"})


def aws_user_of(declaration):
    user = aws_resource("AWS::SNS::Topic", f"DisplayName: !Sub '{PLAIN}-${{pw}}'")
    return (
        AWS
        + section("Parameters", {"pw": declaration})
        + section("Resources", {"User": user})
        + section("Outputs", {"Out": "{Value: !Ref pw}"})
    )


PW = "{get_param: pw}"
GIVEN = ("-P", f"pw={MARK}")
ENV = ("-e", "env.yaml")
HIDDEN = "{type: string, hidden: true}"
OPEN = "{type: string}"
# The mark is too short for these.
STRICT = "{type: string, hidden: true, constraints: [length: {min: 30}]}"
AWS_HIDDEN = "{Type: String, NoEcho: true}"
AWS_STRICT = "{Type: String, NoEcho: true, MinLength: 30}"
STACK = '[stacks.a]\ntemplate = "main.yaml"\n'


def with_default(declaration, value=MARK):
    return f"{declaration[:-1]}, {'Default' if 'Type' in declaration else 'default'}: {value}}}"


# Every way to give a value: one that is accepted, and one that breaks a constraint.

WAYS = {
    "flag": Position({}, GIVEN),
    "parameter-file": Position({"pw.txt": MARK}, ("--parameter-file", "pw=pw.txt")),
    "parameters-file": Position(
        {"values.json": json.dumps([{"ParameterKey": "pw", "ParameterValue": MARK}])},
        ("--parameters", "values.json"),
    ),
    "environment": Position({"env.yaml": f"parameters:\n  pw: {MARK}\n"}, ENV),
    "parameter-defaults": Position({"env.yaml": f"parameter_defaults:\n  pw: {MARK}\n"}, ENV),
    "config": Position(
        {"heatc.toml": f'{STACK}parameters = {{pw = "{MARK}"}}\n'}, stack="a", inputs=GIVEN
    ),
    "config-file": Position(
        {"heatc.toml": f'{STACK}parameters_from = {{pw = "pw.txt"}}\n', "pw.txt": MARK},
        stack="a",
        inputs=GIVEN,
    ),
}


def given(way, files):
    return replace(WAYS[way], files=WAYS[way].files | files)


for way in WAYS:
    add(f"way/{way}", given(way, {"main.yaml": user_of(HIDDEN)}))
    add(f"way/{way}-refused", given(way, {"main.yaml": user_of(STRICT)}), code="constraint")
add("way/late", given("flag", {"main.yaml": user_of(HIDDEN)}), late=True)
add("way/left-open", given("flag", {"main.yaml": user_of(HIDDEN)}), flags=("--input", "pw"))
add("way/aws", given("parameters-file", {"main.yaml": aws_user_of(AWS_HIDDEN)}))
add("way/aws-refused", given("flag", {"main.yaml": aws_user_of(AWS_STRICT)}), code="constraint")
for name, user, accepting, refusing in (
    ("default", user_of, HIDDEN, STRICT),
    ("aws-default", aws_user_of, AWS_HIDDEN, AWS_STRICT),
):
    add(f"way/{name}", Position({"main.yaml": user(with_default(accepting))}), in_template=True)
    add(
        f"way/{name}-refused",
        Position({"main.yaml": user(with_default(refusing))}, code="constraint"),
    )
add(
    "way/overridden",
    given("environment", {"main.yaml": user_of(HIDDEN)}),
    values=(*ENV, "-P", f"pw=other-{MARK}"),
    code="overridden-parameter",
)
add(
    "way/merged",
    Position(
        {
            "main.yaml": user_of("{type: json, hidden: true}"),
            "env.yaml": f"parameters:\n  pw: {{{MARK}: {MARK}}}\n"
            "parameter_merge_strategies: {pw: deep_merge}\n",
            "more.yaml": f"parameters:\n  pw: {{{MARK}: [{MARK}]}}\n",
        },
        (*ENV, "-e", "more.yaml"),
        code="bad-environment",
    ),
)

# Every route from a value to a hidden parameter. The root's `pw` is not hidden itself.

KID = {"kid.yaml": user_of(HIDDEN)}
STRICT_KID = {"kid.yaml": user_of(STRICT)}
PASSING = f"{{type: kid.yaml, properties: {{pw: {PW}}}}}"


def kid(value, more=""):
    return resource("kid.yaml", f"pw: {value}", more)


def group(count, member=PASSING):
    return resource("OS::Heat::ResourceGroup", f"count: {count}, resource_def: {member}")


def scaling(size):
    properties = f"min_size: {size}, max_size: 3, resource: {PASSING}"
    return resource("OS::Heat::AutoScalingGroup", properties)


def chain(members):
    properties = f"resources: {members}, resource_properties: {{pw: {PW}}}"
    return resource("OS::Heat::ResourceChain", properties)


def route(name, resources, parameters=None, files=KID, way="flag", **changes):
    main = hot({"pw": OPEN} | (parameters or {}), resources)
    add(f"route/{name}", given(way, {"main.yaml": main} | files), **changes)


SIZE = {"n": "{type: number}"}
WITH_SIZE = (*GIVEN, "-P", "n=1")
route("nested", {"k": PASSING})
route("nested-refused", {"k": PASSING}, files=STRICT_KID, way="environment", code="constraint")
route("nested-late", {"k": PASSING, "beside": showing(PW)}, late=True)
route("nested-and-used-in-the-open", {"a": showing(PW), "k": PASSING}, way="parameter-defaults")
route(
    "nested-and-refused-by-the-root",
    {"k": PASSING},
    {"pw": "{type: string, constraints: [allowed_values: [a, b]]}"},
    code="constraint",
)
route(
    "two-levels",
    {"m": resource("middle.yaml", f"pw: {PW}")},
    files=KID | {"middle.yaml": hot({"pw": OPEN}, {"k": PASSING, "beside": showing(PW)})},
)
route("function", {"k": kid(f"{{list_join: ['-', [a, {PW}]]}}")})
route(
    "value-resource",
    {"v": resource("OS::Heat::Value", f"value: {PW}"), "k": kid("{get_attr: [v, value]}")},
)
route(
    "output-of-a-sibling",
    {"s": resource("relay.yaml", f"pw: {PW}"), "k": kid("{get_attr: [s, out]}")},
    files=KID | {"relay.yaml": user_of(OPEN)},
)
route(
    "computed-resource",
    {
        "v": resource("OS::Heat::Value", f"value: {PW}"),
        "k": kid("{get_attr: [{get_param: which}, value]}"),
    },
    {"which": "{type: string, default: v}"},
)
route(
    "every-attribute",
    {
        "v": resource("OS::Heat::Value", f"value: {PW}"),
        "k": kid("{yaql: {expression: $.data.value, data: {get_attr: [v]}}}"),
    },
)
route(
    "id-of-a-sibling",
    {"s": resource("relay.yaml", f"pw: {PW}"), "k": kid("{get_resource: s}")},
    files=KID | {"relay.yaml": hot({"pw": OPEN}, None, {"OS::stack_id": f"{{value: {PW}}}"})},
)
route(
    "facade",
    {"m": f"{{type: middle.yaml, metadata: {{k: {PW}}}}}"},
    files=KID
    | {
        "middle.yaml": hot(
            None, {"k": kid("{yaql: {expression: $.data.k, data: {resource_facade: metadata}}}")}
        )
    },
)
route(
    "computed-name",
    {"k": kid("{get_param: {get_param: which}}")},
    {"which": "{type: string, default: pw}"},
)
route(
    "beside-a-hidden-one",
    {"k": kid(f"{{list_join: ['-', [{{get_param: salt}}, {PW}]]}}")},
    {"salt": with_default(HIDDEN, "salt")},
)
MAPPED = {"files": KID | {"env.yaml": "resource_registry: {My::Kid: kid.yaml}\n"}, "flags": ENV}
route("registry", {"k": resource("My::Kid", f"pw: {PW}")}, **MAPPED)
route("group-of-0", {"g": group(0)}, embedded=True)
route("group-of-1", {"g": group(1)})
route("group-of-unknown-size", {"g": group("{get_param: n}")}, SIZE, inputs=WITH_SIZE)
route("group-in-a-group", {"g": group(1, group(1))})
route("scaling-group-of-0", {"g": scaling(0)}, embedded=True)
route("scaling-group-of-1", {"g": scaling(1)})
route("scaling-group-of-unknown-size", {"g": scaling("{get_param: n}")}, SIZE, inputs=WITH_SIZE)
route("chain-of-1", {"c": chain("[My::Kid]")}, **MAPPED)
# An empty chain names no template, so only a parameter that is hidden itself is a secret there.
route("chain-of-0", {"c": chain("[]")}, {"pw": HIDDEN}, embedded=True)
route(
    "chain-of-unknown-size",
    {"c": chain("{if: [{equals: [{get_param: n}, 1]}, [My::Kid], []]}")},
    SIZE | {"pw": HIDDEN},
    inputs=WITH_SIZE,
    # heatc writes no plan for a chain whose types are not known.
    code="not-checked",
    **MAPPED,
)
route(
    "switched-off",
    {"k": kid(PW, ", condition: false"), "beside": showing(PW)},
)
route(
    "open-condition",
    {"k": kid(PW, ", condition: {equals: [{get_param: n}, 1]}")},
    SIZE,
    inputs=WITH_SIZE,
)
route("arm-not-taken", {"k": kid(f"{{if: [false, {PW}, other]}}"), "beside": showing(PW)})
route(
    "remote-stack",
    {
        "k": resource(
            "OS::Heat::Stack", f"template: {{get_file: kid.yaml}}, parameters: {{pw: {PW}}}"
        )
    },
)
route("hidden-to-open", {"k": PASSING}, {"pw": HIDDEN}, {"kid.yaml": user_of(OPEN)})
route(
    "hidden-to-open-refused",
    {"k": PASSING},
    {"pw": HIDDEN},
    {"kid.yaml": user_of("{type: number}")},
    code="type-mismatch",
)
route(
    "default-passed-down",
    {"k": PASSING},
    {"pw": with_default(OPEN)},
    values=(),
    in_template=True,
)
route(
    "default-passed-down-refused",
    {"k": PASSING},
    {"pw": with_default(OPEN)},
    STRICT_KID,
    values=(),
    code="constraint",
)
for name, member in (("nested", "{type: kid.yaml}"), ("group", group(1, "{type: kid.yaml}"))):
    add(
        f"route/parameter-defaults-to-{name}",
        given("parameter-defaults", KID | {"main.yaml": hot(resources={"k": member})}),
    )
for name, value, holder in (
    ("literal", MARK, kid),
    ("file", "{get_file: pw.txt}", kid),
    ("literal-in-a-function", f"{{list_join: ['-', [a, {MARK}]]}}", kid),
    ("literal-in-a-group", MARK, lambda value: group(2, kid(value))),
):
    files = {"main.yaml": hot(resources={"k": holder(value)}), "pw.txt": MARK}
    add(f"route/{name}", Position(files | KID, in_template=True))
    add(f"route/{name}-refused", Position(files | STRICT_KID, code="constraint"))
add(
    "route/literal-through-a-value-resource",
    Position(
        KID
        | {
            "main.yaml": hot(
                resources={
                    "v": resource("OS::Heat::Value", f"value: {MARK}"),
                    "k": kid("{get_attr: [v, value]}"),
                }
            )
        },
        in_template=True,
    ),
)


AWS_OUTPUT = section("Outputs", {"Out": "{Value: !Ref pw}"})


def aws_parent(value, declaration="{Type: String}", more=""):
    nested = f"TemplateURL: kid.yaml, Parameters: {{pw: {value}}}"
    return (
        AWS
        + section("Parameters", {"pw": declaration})
        + section("Conditions", {"Never": "!Equals [a, b]"} if more else {})
        + section("Resources", {"Kid": aws_resource("AWS::CloudFormation::Stack", nested, more)})
    )


for name, main, inner, changes in (
    ("nested", aws_parent("!Ref pw"), AWS_HIDDEN, {}),
    ("nested-refused", aws_parent("!Sub 'a-${pw}'"), AWS_STRICT, {"code": "constraint"}),
    ("hidden-to-open", aws_parent("!Ref pw", AWS_HIDDEN), "{Type: String}", {}),
    ("off", aws_parent("!Ref pw", more=", Condition: Never") + AWS_OUTPUT, AWS_HIDDEN, {}),
    ("literal-refused", aws_parent(MARK), AWS_STRICT, {"code": "constraint"}),
):
    files = {"main.yaml": main, "kid.yaml": aws_user_of(inner)}
    add(f"route/aws-{name}", given("flag", files), **changes)

# Every type, in every function. A template holds many expressions, each on a line of its own.

TYPED = {
    "s": ("string", MARK),
    "n": ("number", NUMBER),
    "l": ("comma_delimited_list", f"{MARK},x{MARK}"),
    "j": ("json", json.dumps({"k": MARK, "deep": {"list": [MARK, int(NUMBER)]}})),
    "keyed": ("json", json.dumps({MARK: 1, f"x{MARK}": {MARK: 2}})),
}
TYPED_PARAMETERS = {name: f"{{type: {type_}, hidden: true}}" for name, (type_, _) in TYPED.items()}
TYPED_VALUES = tuple(word for name, (_, v) in TYPED.items() for word in ("-P", f"{name}={v}"))
# Each alone too: in a cloud's error, one parameter's value would get another's masked.
for key, name in (("n", "number"), ("l", "list"), ("j", "json-values"), ("keyed", "json-keys")):
    main, value = user_of(TYPED_PARAMETERS[key]), TYPED[key][1]
    add(f"type/{name}", Position({"main.yaml": main}, ("-P", f"pw={value}")))


def expressions(text, call="{get_param: %s}"):
    """One expression a line, in which `<s>` stands for the value of the parameter `s`."""
    for name in TYPED:
        text = text.replace(f"<{name}>", call % name)
    return {f"e{i}": line for i, line in enumerate(textwrap.dedent(text).strip().splitlines())}


WORKING = expressions("""
    <s>
    <n>
    <l>
    <j>
    {get_param: [j, deep, list, 0]}
    {get_param: [l, 1]}
    {get_param: [keyed, <s>]}
    {list_join: [<s>, <l>, [<j>]]}
    {str_split: [a, <s>]}
    {str_split: [',', <s>, 0]}
    {str_replace: {template: a-X-Y, params: {X: <s>, Y: <n>}}}
    {str_replace: {template: <s>, params: {unused: b}}}
    {str_replace: {template: text, params: <keyed>}}
    {digest: [sha256, <s>]}
    {repeat: {for_each: {X: <l>}, template: {X: a-X}}}
    {repeat: {for_each: {X: <keyed>}, template: X}}
    {map_merge: [{a: b}, <j>]}
    {map_replace: [{a: b}, {keys: {a: <s>}, values: {b: <s>}}]}
    {list_concat: [[a], <l>]}
    {list_concat_unique: [<l>, [<s>]]}
    {filter: [[a], <l>]}
    {contains: [<s>, <l>]}
    {make_url: {host: h, username: u, password: <s>, path: <s>, query: {a: <s>}}}
    {if: [{equals: [<s>, other]}, a, <s>]}
    {yaql: {expression: $.data.toUpper(), data: <s>}}
    {yaql: {expression: $.data.keys().toList(), data: <keyed>}}
    {yaql: {expression: $.data + 1, data: <n>}}
    {yaql: {expression: <s>, data: 1}}
""")
FAILING = expressions("""
    {str_split: [',', <s>, 5]}
    {str_split: [',', 'a,b', <n>]}
    {str_split: [',', 'a,b', <s>]}
    {str_replace_strict: {template: <s>, params: {absent: b}}}
    {str_replace_strict: {template: text, params: <keyed>}}
    {str_replace_vstrict: {template: <s>, params: {absent: b}}}
    {digest: [<s>, text]}
    {digest: [md5, {get_param: [j, deep]}]}
    {list_join: [',', {get_param: [j, k]}]}
    {list_join: [{get_param: [j, deep]}, [a, b]]}
    {list_join: [',', {get_param: [j, deep, list]}]}
    {list_concat: [[a], {get_param: [j, k]}]}
    {list_concat_unique: [[a], {get_param: [j, deep]}]}
    {map_merge: [{a: b}, {get_param: [j, k]}]}
    {map_replace: [<keyed>, {keys: {get_param: [j, k]}}]}
    {map_replace: [{a: 1, b: 2}, {keys: {a: <s>, b: <s>}}]}
    {map_replace: [{a: 1}, <keyed>]}
    {repeat: {for_each: {X: {get_param: [j, k]}}, template: X}}
    {repeat: {for_each: {X: <l>, Y: [a]}, template: X, permutations: false}}
    {filter: [{get_param: [j, k]}, [a]]}
    {contains: [a, {get_param: [j, deep]}]}
    {make_url: {host: h, port: <s>}}
    {make_url: {host: h, port: <n>}}
    {yaql: {expression: int($.data), data: <s>}}
    {yaql: {expression: '$.data.j[$.data.s]', data: {j: <j>, s: <s>}}}
    {yaql: {expression: $.data.absent, data: <keyed>}}
    {yaql: {expression: regex($.data + '('), data: <s>}}
""")
# Faults that heatc finds with no value given, so that there is no plan to run.
MISUSED = expressions("""
    {get_param: <s>}
    {get_attr: [user, <s>]}
    {get_attr: [<s>, value]}
    {get_resource: <s>}
    {if: [<s>, a, b]}
    {list_join: [',', <n>]}
    {map_merge: [<l>]}
    {str_split: [',', <keyed>]}
    {get_file: <s>}
    {make_url: <keyed>}
""")
# Lookups that find nothing. Heat lets them pass.
EMPTY = expressions("""
    {get_param: [keyed, absent]}
    {get_param: [j, <s>]}
    {get_param: [l, <n>]}
    {get_attr: [user, value, <s>]}
    {get_attr: [user, value, 1, absent]}
""")


def as_outputs(lines, marker=""):
    return {name: f"{{value: {line}}}{marker}" for name, line in lines.items()}


FAILS = "  # fails"
KEYED = "{get_param: keyed}"
for name, template, changes in (
    (
        "working",
        hot(TYPED_PARAMETERS, {k: showing(v) for k, v in WORKING.items()}, as_outputs(WORKING)),
        {},
    ),
    (
        "failing",
        hot(TYPED_PARAMETERS, None, as_outputs(FAILING, FAILS)),
        {"fail_in_run": tuple(FAILING)},
    ),
    (
        "misused",
        hot(TYPED_PARAMETERS, {"user": showing("a")}, as_outputs(MISUSED, FAILS)),
        {"code": "bad-argument"},
    ),
    ("empty-lookups", hot(TYPED_PARAMETERS, {"user": showing(KEYED)}, as_outputs(EMPTY)), {}),
):
    add(f"function/{name}", Position({"main.yaml": template}, TYPED_VALUES), **changes)
    # The same with defaults, which heatc knows as it compiles, and may print an excerpt of.
    for key, declaration in TYPED_PARAMETERS.items():
        default = with_default(declaration, json.dumps(TYPED[key][1]))
        template = template.replace(f"  {key}: {declaration}", f"  {key}: {default}")
    proof = {"says": "error["} if "fail_in_run" in changes else changes
    add(
        f"function/{name}-on-defaults", Position({"main.yaml": template}, in_template=True), **proof
    )
add("function/working-late", POSITIONS["function/working"], late=True)
# Only `run` evaluates `datetime`.
DATE = {"e": f"{{value: {{yaql: {{expression: datetime($.data), data: {PW}}}}}}}"}
add(
    "function/failing-only-in-run",
    given("flag", {"main.yaml": hot({"pw": HIDDEN}, None, DATE)}),
    fail_in_run=("e",),
)

AWS_TYPED = section(
    "Parameters",
    {
        "s": AWS_HIDDEN,
        "n": "{Type: Number, NoEcho: true}",
        "l": "{Type: CommaDelimitedList, NoEcho: true}",
    },
) + section("Mappings", {"M": "{a: {b: c}}"})
AWS_VALUES = TYPED_VALUES[:6]
TOPIC = section("Resources", {"T": "{Type: AWS::SNS::Topic}"})
AWS_WORKING = expressions(
    """
    {Fn::Base64: <s>}
    {Fn::Sub: 'a-${s}-${n}'}
    {Fn::Sub: ['${v}', {v: <s>}]}
    {Fn::Join: ['-', <l>]}
    {Fn::Select: [1, <l>]}
    {Fn::Select: [0, {Fn::Split: [',', <s>]}]}
    {Fn::ImportValue: <s>}
    {Fn::Sub: '{{resolve:ssm:${s}}}'}
    """,
    "{Ref: %s}",
)
AWS_FAILING = expressions(
    """
    {Fn::FindInMap: [M, <s>, b]}
    {Fn::FindInMap: [M, a, <s>]}
    {Fn::FindInMap: [<s>, a, b]}
    {Fn::Select: [5, <l>]}
    {Fn::Select: [<n>, [a, b]]}
    {Fn::Select: [<s>, [a, b]]}
    {Fn::Select: [0, {Fn::Cidr: [<s>, 1, 8]}]}
    {Fn::Select: [0, {Fn::Cidr: [10.0.0.0/16, <n>, 8]}]}
    {Fn::Select: [0, {Fn::Cidr: [10.0.0.0/16, 1, <n>]}]}
    """,
    "{Ref: %s}",
)
for name, lines, marker, changes in (
    ("working", AWS_WORKING, "", {}),
    ("failing", AWS_FAILING, FAILS, {"fail_in_run": tuple(AWS_FAILING)}),
):
    outputs = section("Outputs", {key: f"{{Value: {v}}}{marker}" for key, v in lines.items()})
    main = AWS + AWS_TYPED + TOPIC + outputs
    add(f"function/aws-{name}", Position({"main.yaml": main}, AWS_VALUES), **changes)


def aws_with(name, rest, head="", **changes):
    main = AWS + head + AWS_TYPED + rest
    add(f"function/aws-{name}", Position({"main.yaml": main}, AWS_VALUES), **changes)


aws_with(
    "rule",
    TOPIC + "Rules:\n  R: {Assertions: [Assert: !Contains [[a, b], !Ref s]]}\n",
    fail_in_run=("",),
)
aws_with(
    "export-twice",
    TOPIC + section("Outputs", dict.fromkeys("AB", "{Value: a, Export: {Name: !Ref s}}")),
    code="bad-name",
)
aws_with(
    "loop",
    "Resources:\n  Fn::ForEach::Topics: [X, !Ref l, {'T${X}': {Type: AWS::SNS::Topic}}]\n",
    "Transform: AWS::LanguageExtensions\n",
    code="not-checked",
)
aws_with(
    "policy",
    "Resources:\n  T: {Type: AWS::SNS::Topic, DeletionPolicy: !Ref s}\n",
    "Transform: AWS::LanguageExtensions\n",
    code="missing-key",
)
aws_with(
    "nested-url",
    section("Resources", {"K": aws_resource("AWS::CloudFormation::Stack", "TemplateURL: !Ref s")}),
)
CFN_FAILING = expressions(
    """
    {Fn::Select: [<s>, [a, b]]}
    {Fn::FindInMap: [M, <s>, b]}
    {Fn::MemberListToMap: [Name, Value, <l>]}
    """,
    "{Ref: %s}",
)
add(
    "function/cfn-on-heat-failing",
    Position(
        {
            "main.yaml": "HeatTemplateFormatVersion: '2012-12-12'\n"
            + AWS_TYPED
            + section("Outputs", {k: f"{{Value: {v}}}{FAILS}" for k, v in CFN_FAILING.items()})
        },
        AWS_VALUES,
        fail_in_run=tuple(CFN_FAILING),
    ),
)

# Constraints, types and property schemas that the secret breaks.

BROKEN = {
    "length": (STRICT, MARK),
    "pattern": ("{type: string, hidden: true, constraints: [allowed_pattern: '[0-9]+']}", MARK),
    "values": ("{type: string, hidden: true, constraints: [allowed_values: [a, b]]}", MARK),
    "custom": ("{type: string, hidden: true, constraints: [custom_constraint: ip_addr]}", MARK),
    "range": ("{type: number, hidden: true, constraints: [range: {max: 9}]}", NUMBER),
    "modulo": ("{type: number, hidden: true, constraints: [modulo: {step: 7, offset: 1}]}", NUMBER),
    "items": (
        "{type: comma_delimited_list, hidden: true, constraints: [allowed_values: [a]]}",
        f"[a, {MARK}]",
    ),
    "size": ("{type: json, hidden: true, constraints: [length: {min: 2}]}", f"{{{MARK}: {MARK}}}"),
    "no_number": ("{type: number, hidden: true}", MARK),
    "no_boolean": ("{type: boolean, hidden: true}", MARK),
    "no_json": ("{type: json, hidden: true}", f"'{{\"{MARK}\": '"),
    "no_list": ("{type: comma_delimited_list, hidden: true}", NUMBER),
}
add(
    "constraint/environment",
    Position(
        {
            "main.yaml": hot({name: one for name, (one, _) in BROKEN.items()}),
            "env.yaml": section("parameters", {k: v + FAILS for k, (_, v) in BROKEN.items()}),
        },
        ENV,
        code="constraint",
    ),
)
# `run` and `diff` stop at the first input that they refuse, so each type gets a turn alone.
for name in ("range", "items", "size", "no_number", "no_json"):
    declaration, value = BROKEN[name]
    add(
        f"constraint/{name}",
        Position(
            {"main.yaml": user_of(declaration), "env.yaml": f"parameters:\n  pw: {value}{FAILS}\n"},
            ENV,
            says="input `pw`",
        ),
    )
add(
    "constraint/defaults",
    Position(
        {"main.yaml": hot({k: with_default(*one) + FAILS for k, one in BROKEN.items()})},
        code="constraint",
    ),
)

PROPERTIES = expressions("""
    {type: OS::Cinder::Volume, properties: {size: <s>}}
    {type: OS::Neutron::Net, properties: {shared: <s>}}
    {type: OS::Neutron::Subnet, properties: {network: a, cidr: <s>}}
    {type: OS::Neutron::Subnet, properties: {network: a, cidr: 10.0.0.0/8, ip_version: <n>}}
    {type: OS::Neutron::Net, properties: {value_specs: {get_param: [j, k]}}}
    {type: OS::Neutron::SecurityGroup, properties: {rules: <l>}}
    {type: OS::Neutron::SecurityGroup, properties: {rules: [direction: <s>]}}
    {type: OS::Heat::RandomString, properties: {length: <n>}}
    {type: OS::Heat::Value, properties: {type: number, value: <s>}}
    {type: OS::Heat::Value, properties: {type: <s>, value: a}}
    {type: OS::Heat::ResourceGroup, properties: {count: <s>, resource_def: {type: OS::Heat::None}}}
""")
add(
    "schema/properties",
    Position(
        {"main.yaml": hot(TYPED_PARAMETERS, {k: v + FAILS for k, v in PROPERTIES.items()})},
        TYPED_VALUES,
        fail_in_run=tuple(PROPERTIES),
    ),
)
STRUCTURE = expressions("""
    {type: OS::Neutron::SecurityGroup, properties: {rules: [<keyed>]}}
    {type: OS::Neutron::Net, properties: {map_merge: [<keyed>]}}
    {type: kid.yaml, properties: {map_merge: [<keyed>, {pw: a}]}}
    {type: OS::Heat::None, deletion_policy: <s>}
    {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: <s>}}}
    {type: OS::Heat::ResourceChain, properties: {resources: <l>}}
""")
NAMES = ("keys", "property-names", "parameter-names", "policy", "member-type", "chain-types")
for name, text in zip(NAMES, STRUCTURE.values(), strict=True):
    add(
        f"schema/{name}",
        Position(KID | {"main.yaml": hot(TYPED_PARAMETERS, {"r": text + FAILS})}, TYPED_VALUES),
        says="main.yaml:9",
    )
AWS_PROPERTIES = expressions(
    """
    {Type: AWS::SQS::Queue, Properties: {DelaySeconds: <s>}}
    {Type: AWS::SQS::Queue, Properties: {DelaySeconds: <n>}}
    {Type: AWS::SQS::Queue, Properties: {FifoQueue: <s>}}
    {Type: AWS::S3::Bucket, Properties: {VersioningConfiguration: {Status: <s>}}}
    {Type: AWS::IAM::User, Properties: {Path: <s>}}
    """,
    "{Ref: %s}",
)
add(
    "schema/aws-properties",
    Position(
        {
            "main.yaml": AWS
            + AWS_TYPED
            + section("Resources", {k: v + FAILS for k, v in AWS_PROPERTIES.items()})
        },
        AWS_VALUES,
        says="main.yaml:9",
    ),
)

# Attributes that repeat a property, and attributes that are secrets themselves.

for name, source, read in (
    ("config", resource("OS::Heat::SoftwareConfig", f"config: {PW}"), "{get_attr: [r, config]}"),
    ("name", resource("OS::Neutron::Net", f"name: {PW}"), "{get_attr: [r, name]}"),
    ("all", resource("OS::Neutron::Net", f"name: {PW}"), "{get_attr: [r]}"),
    ("id", resource("OS::Nova::KeyPair", f"name: {PW}"), "{get_resource: r}"),
    ("value", resource("OS::Heat::Value", f"value: {PW}"), "{get_attr: [r, value]}"),
    ("external-id", f"{{type: OS::Neutron::Net, external_id: {PW}}}", "{get_resource: r}"),
    ("group", group(2, resource("OS::Neutron::Net", f"name: {PW}")), "{get_attr: [r, name]}"),
):
    main = hot({"pw": HIDDEN}, {"r": source, "user": showing(read)})
    add(f"echo/{name}", given("flag", {"main.yaml": main}))
add(
    "echo/network-of-a-server",
    given(
        "flag",
        {
            "main.yaml": hot(
                {"pw": HIDDEN},
                {
                    "r": resource(
                        "OS::Nova::Server", f"flavor: a, image: b, networks: [network: {PW}]"
                    ),
                    "user": showing("{get_attr: [r, networks]}"),
                },
            )
        },
    ),
)
add(
    "echo/aws",
    given(
        "flag",
        {
            "main.yaml": AWS
            + section("Parameters", {"pw": AWS_HIDDEN})
            + section("Resources", {"R": aws_resource("AWS::IAM::User", "UserName: !Ref pw")})
            + section("Outputs", {"Out": "{Value: !Ref R}"})
        },
    ),
)

RANDOM = "{type: OS::Heat::RandomString}"
ANSWER = {"ref": MARK, "attributes": {"value": MARK}}
VALUE = "{get_attr: [r, value]}"
for name, source, read, cloud in (
    ("attribute", RANDOM, f"[{VALUE}, {{get_resource: r}}]", {"r": ANSWER}),
    ("all-attributes", RANDOM, "{get_attr: [r]}", {"r": ANSWER}),
    ("group", group(1, RANDOM), f"[{VALUE}, {{get_attr: [r, refs]}}]", {"r/0": ANSWER}),
    ("nested", "{type: random.yaml}", VALUE, {"r/r": ANSWER}),
    (
        "private-key",
        resource("OS::Nova::KeyPair", "name: a, save_private_key: true"),
        "{get_attr: [r, private_key]}",
        {"r": {"ref": "a", "attributes": {"private_key": f"first line\n{MARK}\n"}}},
    ),
):
    files = {
        "main.yaml": hot(None, {"r": source, "user": showing(read)}),
        "random.yaml": hot(None, {"r": RANDOM}, {"value": f"{{value: {VALUE}}}"}),
    }
    add(f"replay/{name}", Position(files, cloud=cloud))
USES = {
    "size": resource("OS::Cinder::Volume", f"size: {VALUE}"),
    "url": showing(f"{{make_url: {{host: h, port: {VALUE}}}}}"),
    "yaql": showing(f"{{yaql: {{expression: int($.data), data: {VALUE}}}}}"),
}
for name, answer in (("refused", ANSWER), ("of-the-wrong-type", {"attributes": {"value": [MARK]}})):
    add(
        f"replay/{name}",
        Position({"main.yaml": hot(None, {"r": RANDOM} | USES)}, cloud={"r": answer}),
        fail_in_run=tuple(USES),
    )
add(
    "replay/aws",
    Position(
        {
            "main.yaml": AWS
            + section("Resources", {"K": aws_resource("AWS::IAM::AccessKey", "UserName: a")})
            + section("Outputs", {"Out": "{Value: !GetAtt K.SecretAccessKey}"})
        },
        cloud={"K": {"ref": "a", "attributes": {"SecretAccessKey": MARK}}},
    ),
)

# Slips in typing the secret, or near it.

SLIPS = {
    "star": (f"*{MARK}", "syntax"),
    "tag": (f"!{MARK}", "syntax"),
    "standard-tag": (f"!!{MARK} [a]", "syntax"),
    "anchor": (f"&{MARK} a", "constraint"),
    "open-brace": (f"{{{MARK}", "syntax"),
    "braces": (f"{{{MARK}, {MARK}}}", "duplicate-key"),
    "colon": (f"{MARK}: {MARK}", "syntax"),
    "open-quote": (f'"{MARK}', "syntax"),
    "comment": (f"a #{MARK}", "constraint"),
    "octal": (f"0{int(NUMBER):o}", "constraint"),
}
BLOCK = HOT + "parameters:\n  pw:\n    type: string\n    hidden: true\n"
BLOCK += "    constraints: [length: {min: 30}]\n"
for name, (text, code) in SLIPS.items():
    files = {"main.yaml": user_of(STRICT), "env.yaml": f"parameters:\n  pw: {text}\n"}
    add(f"slip/environment-{name}", Position(files, ENV, code=code))
    add(f"slip/default-{name}", Position({"main.yaml": f"{BLOCK}    default: {text}\n"}, code=code))
for name, text, code in (
    ("duplicate-key", f"parameters:\n  pw: {MARK}\n  pw: {MARK}\n", "duplicate-key"),
    (
        "duplicate-section",
        f"parameters: {{pw: {MARK}}}\nparameters: {{pw: {MARK}}}\n",
        "duplicate-key",
    ),
    ("misspelt-name", f"parameters:\n  pww: {MARK}\n", "unknown-parameter"),
    ("misspelt-section", f"parameter: {{pw: {MARK}}}\n", "unknown-key"),
    ("not-indented", f"parameters:\npw: {MARK}\n", "bad-environment"),
    ("no-space", f"parameters:\n  pw:{MARK}\n", "bad-environment"),
    ("only-the-secret", f"{MARK}\n", "bad-environment"),
    ("one-line-json", json.dumps({"parameters": {"pw": MARK, "x": 1}}), "unknown-parameter"),
):
    files = {"main.yaml": user_of(HIDDEN), "env.yaml": text}
    add(f"slip/environment-{name}", Position(files, ENV, code=code))

DECLARED = {"pw": {"type": "string", "hidden": True, "default": MARK}}
ONE_LINE = json.dumps({"heat_template_version": "2021-04-16", "parameters": DECLARED, "x": 1})
WITH_DEFAULT = with_default(HIDDEN)
for name, text, code in (
    ("duplicate-default", f"{BLOCK}    default: {MARK}\n    default: {MARK}\n", "duplicate-key"),
    (
        "duplicate-parameter",
        f"{HOT}parameters:\n  pw: {WITH_DEFAULT}\n  pw: {WITH_DEFAULT}\n",
        "duplicate-key",
    ),
    ("misspelt-default", f"{BLOCK}    defualt: {MARK}\n", "unknown-key"),
    ("default-of-the-other-dialect", f"{BLOCK}    Default: {MARK}\n", "unknown-key"),
    ("aws-misspelt-default", aws_user_of(f"{AWS_HIDDEN[:-1]}, Defualt: {MARK}}}"), "unknown-key"),
    ("misspelt-type", hot({"pw": WITH_DEFAULT.replace("string", "strng")}), "bad-parameter"),
    ("misspelt-section", f"{HOT}parameter: {{pw: {WITH_DEFAULT}}}\n", "unknown-key"),
    ("one-line-json", ONE_LINE, "unknown-key"),
    ("one-line-json-with-a-bad-version", ONE_LINE.replace("2021-04-16", "2021"), "bad-version"),
    ("one-line-json-with-a-last-comma", f"{ONE_LINE[:-1]},}}", "syntax"),
    ("syntax-error-on-its-line", hot({"pw": f"{WITH_DEFAULT}}}"}), "syntax"),
):
    add(f"slip/template-{name}", Position({"main.yaml": text}, code=code), in_template=True)
# heatc cannot read these templates, so only their text shows that `pw` may be hidden.
for name, text, code in (
    ("bad-version", user_of(HIDDEN).replace("2021-04-16", "2021"), "bad-version"),
    ("syntax-error", user_of(HIDDEN) + "]\n", "syntax"),
):
    add(f"slip/{name}", given("environment", {"main.yaml": text}), code=code)
    parent = hot({"pw": "{type: number}"}, {"k": PASSING})
    add(f"slip/nested-{name}", given("flag", {"main.yaml": parent, "kid.yaml": text}), code=code)
add(
    "slip/literal-for-a-misspelt-parameter",
    Position(KID | {"main.yaml": hot(None, {"k": resource("kid.yaml", f"pww: {MARK}")})}),
    code="unknown-property",
)
add(
    "slip/literal-written-twice",
    Position(KID | {"main.yaml": hot(None, {"k": kid(f"{MARK}, pw: {MARK}")})}),
    code="duplicate-key",
    in_template=True,
)

MAIN = {"main.yaml": user_of(HIDDEN)}
add("slip/flag-without-a-name", Position(MAIN, ("-P", MARK), says="NAME=VALUE"))
add("slip/flag-misspelt", Position(MAIN, ("-P", f"pww={MARK}"), code="unknown-parameter"))
for name, text in (
    ("not-json", f'[{{"ParameterKey": "pw", "ParameterValue": {MARK}}}]'),
    ("no-name", json.dumps([MARK])),
    ("a-map", json.dumps({"pw": {MARK: MARK}})),
):
    add(
        f"slip/parameters-file-{name}",
        Position(MAIN | {"values.json": text}, ("--parameters", "values.json")),
        says="values.json:1",
    )
for name, text in (
    ("unquoted", f"parameters = {{pw = {MARK}}}"),
    ("duplicate-key", f'parameters = {{pw = "{MARK}", pw = "{MARK}"}}'),
    ("misspelt", f'parameter = {{pw = "{MARK}"}}'),
):
    files = MAIN | {"heatc.toml": f"{STACK}{text}\n"}
    add(f"slip/config-{name}", Position(files, stack="a", says="heatc.toml"))

# Files in `.git`, where CI systems keep tokens. Here no parameter is hidden.

GIT_FILES = {
    "main.yaml": user_of("{type: string, default: a}"),
    ".git/note": MARK,
    ".git/env.yaml": f"parameters: {{pw: {MARK}}}\n",
    ".git/values.json": json.dumps({"pw": MARK}),
    ".git/stack.yaml": hot(None, {"user": showing(MARK)}),
    ".git/types.yaml": f"resource_type: A::B\nproperties: {{p: {{type: {MARK}}}}}\n",
    ".git/config.toml": f"{MARK} = 1\n",
    ".git/cloud.json": json.dumps({"user": {"error": MARK}}),
}


def in_git(name, files=None, **changes):
    add(f"git/{name}", Position(GIT_FILES | (files or {}), in_git=True), **changes)


def reading(path):
    return {"main.yaml": hot(None, {"user": showing(f"{{get_file: '{path}'}}")})}


for name, text in (
    ("parameters-from", f'{STACK}parameters_from = {{pw = ".git/note"}}'),
    ("parameter-files", f'{STACK}parameter_files = [".git/values.json"]'),
    ("environments", f'{STACK}environments = [".git/env.yaml"]'),
    ("template", '[stacks.a]\ntemplate = ".git/stack.yaml"'),
    ("type-files", f'type_files = [".git/types.yaml"]\n{STACK}'),
):
    in_git(f"config-{name}", {"heatc.toml": text}, stack="a")
in_git(
    "config-url-mappings",
    reading("https://example.org/note")
    | {"heatc.toml": 'url_mappings = {"https://example.org/" = ".git/"}'},
)
in_git(
    "config-allowed-folders", reading(".git/note") | {"heatc.toml": 'allowed_folders = [".git/"]'}
)
in_git("flag-parameter-file", values=("--parameter-file", "pw=.git/note"))
in_git("flag-parameters", values=("--parameters", ".git/values.json"))
in_git("flag-environment", values=("-e", ".git/env.yaml"))
in_git("flag-template", stack=".git/stack.yaml")
in_git("flag-types", flags=("--types", ".git/types.yaml"))
in_git("flag-config", flags=("--config", ".git/config.toml"))
in_git("flag-allow-dir", reading(".git/note"), flags=("--allow-dir", ".git/"))
in_git("flag-replay", more_commands=(("run", "../plan.json", "--replay", ".git/cloud.json"),))
in_git("get-file", reading(".git/note"))
in_git("nested-template", {"main.yaml": hot(None, {"k": "{type: .git/stack.yaml}"})})
in_git("link-get-file", reading("note.txt"), links={"note.txt": ".git/note"})
in_git(
    "link-folder",
    {"heatc.toml": f'{STACK}parameters_from = {{pw = "linked/note"}}'},
    links={"linked": ".git/"},
    stack="a",
)
in_git("link-environment", values=ENV, links={"env.yaml": ".git/env.yaml"})
in_git("link-template", stack="linked.yaml", links={"linked.yaml": ".git/stack.yaml"})
in_git("link-config", links={"heatc.toml": ".git/config.toml"})
in_git(
    "link-found-template",
    {".git/stack.yaml": hot(None, {"user": f"{{type: {MARK}}}"})},
    links={"linked.yaml": ".git/stack.yaml"},
)
