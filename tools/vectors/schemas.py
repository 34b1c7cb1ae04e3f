"""`conform`: the four sets of rules, maps, constraints and formats."""

from vectors.notation import FAILS, MAYBE, OMIT, cases, op

STRING, INTEGER, NUMBER, BOOLEAN, LIST, MAP, ANY = (
    {"type": name} for name in ("string", "integer", "number", "boolean", "list", "map", "any")
)


def under(rules, name, *rows):
    """A row is a name, the value, the schema and the result. An absent one shows as "absent"."""
    return cases(
        f"{rules}: {name}",
        *(
            (label, op("otherwise", op("conform", value, schema, rules, type=MAYBE), "absent"), end)
            for label, value, schema, end in rows
        ),
    )


def fields(more=None, **named):
    return MAP | {"fields": named} | (more or {})


def held(schema, **constraint):
    return schema | {"constraints": [constraint]}


def formatted(name, good, bad):
    schema = held(ANY, format=name)
    rows = [(f"takes {text!r}", text, schema, text) for text in good]
    rows += [(f"refuses {text!r}", text, schema, FAILS) for text in bad]
    return under("property", f"format {name}", *rows)


RENAMED = fields({"moves": [{"to": "new", "from": ["old"]}]}, old=STRING, new=STRING)
LIFTED = fields({"moves": [{"to": "new", "from": ["old", "in"]}]}, old=MAP, new=INTEGER)
APPEND = {"to": "new", "from": ["old"], "append": True}
APPENDED = fields({"moves": [APPEND]}, old=STRING, new=LIST)
WRAPPED = APPENDED | {"moves": [APPEND | {"wrap": {"key": "class", "with": {"min": 1}}}]}
REQUIRED = STRING | {"required": True}
LENIENT = LIST | {"lenient": True}


def company(**rule):
    return fields(rule, a=STRING, b=STRING)


# fmt: off
VECTORS = [
    under(
        "property", "conversions",
        ("absent", OMIT, STRING, "absent"),
        ("absent takes the default", OMIT, INTEGER | {"default": "5"}, 5),
        ("a default faces constraints", OMIT, held(INTEGER, range=[1, 2]) | {"default": 5}, FAILS),
        ("absent but required", OMIT, REQUIRED, FAILS),
        ("null meets required", None, REQUIRED, ""),
        ("null takes the default", None, INTEGER | {"default": 5}, 5),
        ("null number", None, NUMBER, 0),
        ("null boolean", None, BOOLEAN, False),
        ("null list", None, LIST, []),
        ("null map", None, MAP, {}),
        ("null any", None, ANY | {"default": 1}, None),
        ("null faces constraints", None, held(INTEGER, range=[1, None]), FAILS),
        ("integer as string", 5, STRING, "5"),
        ("boolean as string", True, STRING, "True"),
        ("float as string", 1.5, STRING, FAILS),
        ("list as string", [], STRING, FAILS),
        ("float as integer", 2.9, INTEGER, 2),
        ("boolean as number", True, NUMBER, True),
        ("text as boolean", "FALSE", BOOLEAN, False),
        ("yes", "yes", BOOLEAN, FAILS),
        ("one", 1, BOOLEAN, FAILS),
        ("text as list", "a,b", LIST, FAILS),
        ("lenient list", "a, b", LENIENT, ["a", " b"]),
        ("lenient map", "text", MAP | {"lenient": True}, "text"),
        ("text as map", "{}", MAP, FAILS),
        ("items", [1, None], LIST | {"items": STRING}, ["1", ""]),
        ("unknown key in a schema", 1, STRING | {"colour": "red"}, "1"),
    ),
    under(
        "property", "maps",
        ("given, then defaults", {"c": 1, "b": 2},
            fields(a=INTEGER | {"default": 0}, b=STRING, c=STRING, d=STRING),
            {"c": "1", "b": "2", "a": 0}),
        ("null is filled", None, fields(a=INTEGER | {"default": 0}), {"a": 0}),
        ("required field", {}, fields(a=REQUIRED), FAILS),
        ("unknown key", {"b": 1}, fields(a=STRING), FAILS),
        ("open", {"a": 1, "b": 1}, fields({"open": True}, a=STRING), {"a": "1", "b": 1}),
        ("values", {"a": 1, "b": 1}, fields({"values": STRING}, a=NUMBER), {"a": 1, "b": "1"}),
        ("dropped", {"a": []}, fields(a=STRING | {"dropped": True, "default": "x"}), {}),
        ("moved", {"old": 1}, RENAMED, {"new": "1"}),
        ("moved over empty", {"new": "", "old": "a"}, RENAMED, {"new": "a"}),
        ("both names", {"old": "a", "new": "b"}, RENAMED, FAILS),
        ("null beside the new name", {"old": None, "new": "b"}, RENAMED, {"new": "b"}),
        ("null does not move at the top", {"old": None}, RENAMED, {}),
        ("null stays inside", [{"old": None}], LIST | {"items": RENAMED}, [{}]),
        ("moved from a path", {"old": {"in": "3"}}, LIFTED, {"new": 3}),
        ("appended", {"old": "a"}, APPENDED, {"new": ["a"]}),
        ("empty is not appended", {"old": ""}, APPENDED, {}),
        ("appended to a list", {"old": "a", "new": []}, APPENDED, FAILS),
        ("wrapped", {"old": "a"}, WRAPPED, {"new": [{"class": "a", "min": 1}]}),
        ("company is for aws", {}, company(exactly_one=[["a", "b"]]), {}),
    ),
    under(
        "parameter", "conversions",
        ("anything as string", {"a": [1.5]}, STRING, "{'a': [1.5]}"),
        ("null as string", None, STRING, "None"),
        ("number", "1.50", NUMBER, 1.5),
        ("null as number", None, NUMBER, FAILS),
        ("integer", "7", INTEGER, 7),
        ("list as integer", [], INTEGER, FAILS),
        ("yes", " Yes ", BOOLEAN, True),
        ("zero", 0, BOOLEAN, False),
        ("two", 2, BOOLEAN, FAILS),
        ("no trimming", "a, b,", LIST, ["a", " b", ""]),
        ("empty list", "", LIST, []),
        ("items as text", [1, None, "a,b"], LIST, ["1", "None", "a,b"]),
        ("json", '[1, {"a": 1, "b": 2, "a": 3.0}]', MAP, [1, {"a": 3.0, "b": 2}]),
        ("empty json", "", MAP, ""),
        ("number as json", 5, MAP, 5),
        ("not json", "{'a': 1}", MAP, FAILS),
        ("constraints see it as given", 12345, held(STRING, length=[1, None]), FAILS),
        ("allowed sees it converted", 80, held(STRING, allowed=["80"]), "80"),
        ("allowed sees a list as it is", [], held(STRING, allowed=["80"]), "[]"),
        ("allowed numbers in a list", "80", held(LIST, allowed=[80]), FAILS),
    ),
    under(
        "argument", "conversions",
        ("null string", None, STRING, ""),
        ("float as string", 1.5, STRING, FAILS),
        ("yes", "yes", BOOLEAN, FAILS),
        ("commas split", ["a,b", None, "c"], LIST, ["a", "b", "", "c"]),
        ("one empty item", [""], LIST, []),
        ("number item", [1], LIST, FAILS),
        ("maps", [{"a": 1, "b": None}, {"a": True}], LIST,
            [".member.0.a=1", ".member.0.b=None", ".member.1.a=True"]),
        ("maps and text", [{"a": 1}, "b"], LIST, FAILS),
        ("text as list", "a,b", LIST, ["a", "b"]),
        ("checked before joining", ["a,b"], held(LIST, length=[2, None]), FAILS),
        ("checked after cutting", ["a,b"], held(LIST, length=[None, 1]), FAILS),
        ("list as json", [1], MAP, [1]),
        ("text as json", "5", MAP, 5),
        ("number as json", 5, MAP, FAILS),
        ("null as json", None, MAP, {}),
    ),
    under(
        "aws", "conversions",
        ("null is absent", None, STRING, "absent"),
        ("null any is absent", None, ANY, "absent"),
        ("null but required", None, REQUIRED, FAILS),
        ("null item", ["a", None], LIST | {"items": STRING}, ["a"]),
        ("null field", {"a": None}, fields(a=STRING), {}),
        ("boolean as string", True, STRING, "true"),
        ("float as string", 1.5, STRING, "1.5"),
        ("whole", "2.0", INTEGER, 2),
        ("not whole", 2.5, INTEGER, FAILS),
        ("boolean as number", True, NUMBER, FAILS),
        ("boolean", "True", BOOLEAN, True),
        ("text as list", "a", LIST, FAILS),
        ("lenient", " 1, 2", LENIENT | {"items": NUMBER}, [1, 2]),
        ("lenient empty", "", LENIENT, [""]),
        ("lenient number", 5, LENIENT, ["5"]),
        ("dynamic reference", "{{resolve:ssm:n}}", held(INTEGER, range=[1, 2]),
            "{{resolve:ssm:n}}"),
        ("lenient dynamic reference", "a, {{resolve:ssm:n}}", LENIENT, ["a", "{{resolve:ssm:n}}"]),
        ("shapes", 5, ANY | {"shapes": ["map", "string"]}, 5),
        ("shapes convert nothing", "abc", ANY | {"shapes": ["integer", "list"]}, "abc"),
        ("other shape", [], ANY | {"shapes": ["map", "string"]}, FAILS),
        ("exactly one", {"a": "", "b": None}, company(exactly_one=[["a", "b"]]), {"a": ""}),
        ("exactly one of none", {}, company(exactly_one=[["a", "b"]]), FAILS),
        ("exactly one of two", {"a": "", "b": ""}, company(exactly_one=[["a", "b"]]), FAILS),
        ("at least one", {}, company(at_least_one=[["a", "b"]]), FAILS),
        ("excludes", {"a": "", "b": ""}, company(excludes={"a": ["b"]}), FAILS),
        ("needs", {"a": ""}, company(needs={"a": ["b"]}), FAILS),
        ("needs one way", {"b": ""}, company(needs={"a": ["b"]}), {"b": ""}),
    ),
    under(
        "property", "constraints",
        ("range is inclusive", "5", held(INTEGER, range=[5, 5], description="Five."), 5),
        ("above the range", 5.5, held(NUMBER, range=[None, 5]), FAILS),
        ("range of text", "3", held(STRING, range=[1, 5]), "3"),
        ("length in code points", "😀", held(STRING, length=[1, 1]), "😀"),
        ("length of a map", {"a": 1}, held(MAP, length=[2, None]), FAILS),
        ("modulo", -1, held(INTEGER, modulo=[3, 2]), -1),
        ("off the step", 4, held(INTEGER, modulo=[2, 1]), FAILS),
        ("allowed are converted", 80, held(INTEGER, allowed=["80"]), 80),
        ("allowed booleans", "true", held(BOOLEAN, allowed=["yes"]), True),
        ("an entry that does not convert", 1, held(INTEGER, allowed=[1, "x"]), FAILS),
        ("not allowed", "b", held(STRING, allowed=["a"]), FAILS),
        ("allowed items", ["a", "a"], held(LIST, allowed=["a", "b"]), ["a", "a"]),
        ("any case", "TCP", held(STRING, allowed_any_case=["tcp"]), "TCP"),
        ("no case", "udp", held(STRING, allowed_any_case=["tcp"]), FAILS),
        ("pattern", "ab", held(STRING, pattern="ab|a"), "ab"),
        ("first alternative", "ab", held(STRING, pattern="a|ab"), FAILS),
        ("from the start", "ba", held(STRING, pattern="a"), FAILS),
        ("dot", "😀\r", held(STRING, pattern=".."), "😀\r"),
        ("unicode classes", "é\u0661", held(STRING, pattern=r"\w\d"), "é\u0661"),
        ("flags and anchors", "AB", held(STRING, pattern=r"(?i)\A(?P<x>a)b\Z"), "AB"),
        ("escaped punctuation", "-_@}", held(STRING, pattern=r"\-\_\@}"), "-_@}"),
        ("class", "]&[-a", held(STRING, pattern=r"[]&&[\w-]{,5}"), "]&[-a"),
        ("hyphen after a class", "a-.", held(STRING, pattern=r"[\w-.]+"), "a-."),
        ("back reference", "aAa", held(STRING, pattern=r"(?<x>a)\x41(?P=x)"), "aAa"),
        ("named class", "é1 !", held(STRING, pattern=r"\p{Alnum}+\p{Print}\p{Graph}"), "é1 !"),
        ("not a pattern", "(", held(STRING, pattern="("), FAILS),
        ("search", "xay", held(STRING, search=r"\p{Ll}y"), "xay"),
        ("search before a newline", "a\n", held(STRING, search="^a$"), "a\n"),
        ("search finds nothing", "b", held(STRING, search="a"), FAILS),
    ),
    formatted("number", ["1.5", 2], ["x", ""]),
    formatted("nova.flavor", ["anything"], []),
    formatted("ip_addr", ["10.0.0.1", "::", "::ffff:10.0.0.1"],
        ["", "10.0.0.01", "10.0.1", "256.0.0.1", "fe80::1%eth0", "1::2::3", 1]),
    formatted("net_cidr", ["10.0.0.1/8", "::/064", "::/ffff::"],
        ["10.0.0.0", "10.0.0.0/33", "10.0.0.0/08", "::/129", "::/f0f0::"]),
    formatted("ip_or_cidr", ["10.0.0.1", "::/0"], ["", "host"]),
    formatted("mac_addr", ["FA:16:3e:0:0:1", "fa16.3e00.1", "fa163e000001\n"],
        ["", "fa:16-3e:00:00:01", "fa:16:3e:00:00"]),
    formatted("iso_8601", ["2024", "2024-2-29", "20240229T101500Z", "2024-02-29 10:15:00.5+01:00"],
        ["", "202402", "2023-02-29", "2024-01-01T24:00", "0000"]),
    formatted("expiration", ["", " 2024-01-01 "], ["soon"]),
    formatted("dns_name", ["", None, "a-1.example", "example.", "a.1"],
        ["Example", "-a", "a..b", "a.1."]),
    formatted("rel_dns_name", ["a.b"], ["a.b."]),
    formatted("dns_domain", ["a.b."], ["a.b"]),
    formatted("json_string", ["", "[NaN]"], ["{", [1]]),
    formatted("cron_expression", ["*/5 0,23 * * mon", "@Daily"], ["* * * *", "0 1,24 * * *"]),
    formatted("timezone", ["UTC", "America/Argentina/Salta", "Etc/GMT+1"], ["Mars/Base", "a b"]),
]
