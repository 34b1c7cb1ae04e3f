"""Ordering, stacks, bodies, failures, the cloud's answers, inputs and secrets."""

from vectors.notation import (
    FAIL,
    OMIT,
    attr,
    group,
    op,
    parameter,
    plan,
    ref,
    refused,
    resource,
    stack,
    things,
    vector,
    wait,
)

MASK = "******"
FLAG = op("input", "flag", type="boolean")
WITH_FLAG = {"flag": parameter("flag", "boolean")}
PASSWORD = op("input", "password", type="string")
EITHER_WAY = plan(
    [
        resource("a", {"b": op("if", FLAG, ref("b"), None)}, [wait("b", when=FLAG)]),
        resource("b", {"a": op("if", FLAG, None, ref("a"))}, [wait("a", when=op("not", FLAG))]),
    ],
    inputs=WITH_FLAG,
)
REFS = {"a": {"ref": "A"}, "b": {"ref": "B"}}
SIZE = {"size": parameter("size", schema={"type": "number", "constraints": [{"range": [1, 9]}]})}
COUNTED = plan(
    [
        resource("a"),
        *group(
            "g",
            op("names", attr("a", "count"), ["1"]),
            resource("g/*", {"name": op("use", 0)}),
            after=["a"],
        ),
        resource("z", {"ids": op("each", "g", ref("g/*"))}, ["g"]),
    ],
    {"names": op("each", "g", op("use", 0))},
    values=[op("substitute", "n-%i%", "%i%", op("member", "g"))],
)


def counting(count, **others):
    return {"a": {"attributes": {"count": count}}, **others}


def shown(*keys):
    return {key: op("input", key) for key in keys}


# fmt: off
VECTORS = [
    vector("nothing to do", plan()),
    vector(
        "answers flow along waits",
        plan(
            [resource("b", {"id": ref("a"), "ip": attr("a", "ip"), "no": OMIT}, ["a", "a"]),
                resource("a", metadata={"k": 1}, policies={"deletion": "Retain"})],
            {"b": ref("b")},
        ),
        cloud=REFS | {"a": {"ref": "A", "attributes": {"ip": None}}},
        made={"a": {}, "b": {"id": "A", "ip": None}}, outputs={"b": "B"}, order=[["a", "b"]],
    ),
    vector(
        "missing and ill-typed answers fail what reads them",
        plan(
            [resource("a"), resource("b"), resource("c", {"n": attr("a", "n", "integer")}, ["a"])],
            {"no ref": ref("a"), "no attribute": attr("a", "x"), "no entry": ref("b"),
                "float": attr("a", "n", "number")},
        ),
        cloud={"a": {"ref": None, "attributes": {"n": 1.0}}},
        made={"a": {}, "b": {}}, outputs={"float": 1.0}, failed=["c"],
        output_errors=["no ref", "no attribute", "no entry"],
    ),
    vector(
        "a failure stops only what waits for it",
        plan(
            [resource("a"), resource("b"), resource("c", after=["a", "b"]),
                resource("d", after=["c"]), resource("e", after=["b"])],
            {"a": ref("a"), "b": ref("b")},
        ),
        cloud={"a": {"ref": "A", "error": "over quota"}, "b": {"ref": "B", "error": None}},
        made={"b": {}, "e": {}}, outputs={"b": "B"},
        failed=["a"], not_started=["c", "d"], output_errors=["a"],
    ),
    vector(
        "each part of a step can fail it",
        plan([
            resource("checks", checks=[FAIL]), resource("properties", {"a": FAIL}),
            resource("no map", op("if", True, [], None)), resource("metadata", metadata=FAIL),
            resource("text metadata", metadata="a"), resource("policy", policies={"update": FAIL}),
            resource("when", when=FAIL), resource("null when", when=None),
            resource("guard", after=[wait("fine", when=FAIL)]),
            resource("fine", checks=[False], immutable={"a": FAIL}),
        ]),
        made={"fine": {}},
        failed=["checks", "properties", "no map", "metadata", "text metadata", "policy", "when",
            "null when", "guard"],
    ),
    vector(
        "a failed check of the plan starts nothing",
        plan([resource("a", when=False), *stack("s", resource("s/b"))], {"x": 1}, checks=[FAIL]),
        outputs={"x": 1}, failed=[""], not_started=["a", "s", "s/b"],
    ),
    vector(
        "a stack is waited for as a whole",
        plan(
            [resource("a"),
                *stack("s", resource("s/x", {"a": ref("a")}), *stack("s/t", resource("s/t/y")),
                    *stack("s/empty"), after=["a"]),
                resource("z", after=["s"])],
        ),
        cloud=REFS, made={"a": {}, "s/x": {"a": "A"}, "s/t/y": {}, "z": {}},
        order=[["a", "s"], ["s", "s/x"], ["s/t", "s/t/y"], ["s/x", "z"], ["s/t/y", "z"]],
    ),
    vector(
        "a stack's facts can be read as it opens",
        plan(
            stack("s",
                resource("s/a", {"in": op("stack", "s", "stack_name")},
                    when=op("equals", op("stack", "s", "stack_name"), "inner")),
                when=op("equals", op("stack", "", "region"), "north")),
            {"id": ref("s"), "missing": op("stack", "", "project_id")},
        ),
        cloud={"": {"region": "north"}, "s": {"ref": "S", "stack_name": "inner"}},
        made={"s/a": {"in": "inner"}}, outputs={"id": "S"}, output_errors=["missing"],
    ),
    vector(
        "a failure inside a stack holds up what waits for the stack",
        plan(
            [*stack("s", resource("s/a"), resource("s/b")),
                *stack("t", resource("t/c"), after=["s"])],
            {"s": ref("s")},
        ),
        cloud={"s": {"ref": "S"}, "s/a": {"error": "no"}},
        made={"s/b": {}}, outputs={"s": "S"}, failed=["s/a"], not_started=["t", "t/c"],
    ),
    vector(
        "a stack that the cloud refuses",
        plan(stack("s", resource("s/a"))), cloud={"s": {"error": "no"}},
        failed=["s"], not_started=["s/a"],
    ),
    vector(
        "skipped steps are not waited for",
        plan(
            [resource("a", {"x": FAIL}, when=FLAG), *stack("s", resource("s/b"), when=FLAG),
                resource("z", after=[wait("a", when=FAIL), "s"])],
            inputs=WITH_FLAG,
            outputs={"off": {"value": FAIL, "when": FLAG}, "a": {"value": ref("a")},
                "on": {"value": 1, "when": op("not", FLAG), "export": FAIL},
                "bad": {"value": 1, "when": "true"}},
        ),
        inputs={"flag": "no"}, cloud=REFS,
        made={"z": {}}, outputs={"on": 1}, skipped=["a", "s"], output_errors=["a", "bad"],
    ),
    vector("guarded waits, one way", EITHER_WAY, inputs={"flag": True}, cloud=REFS,
        made={"a": {"b": "B"}, "b": {"a": None}}, order=[["b", "a"]]),
    vector("guarded waits, the other way", EITHER_WAY, inputs={"flag": False}, cloud=REFS,
        made={"a": {"b": None}, "b": {"a": "A"}}, order=[["a", "b"]]),
    vector(
        "a cycle fails its stack",
        plan(
            [*stack("s", resource("s/a", after=["s/b"]), resource("s/b", after=["s/a"]),
                resource("s/c"), resource("s/d", when=False)), resource("z")],
            {"s": ref("s")},
        ),
        cloud={"s": {"ref": "S"}}, made={"z": {}},
        failed=["s"], not_started=["s/a", "s/b", "s/c", "s/d"], output_errors=["s"],
    ),
    vector(
        "external resources are only looked up",
        plan(
            [resource("a", external_id="old"), resource("b", {"n": attr("a", "name")}, ["a"]),
                resource("c", external_id=op("if", True, "", "x"))],
        ),
        cloud={"a": {"ref": "old", "attributes": {"name": "kept"}}},
        made={"b": {"n": "kept"}}, failed=["c"],
    ),
    vector(
        "lookups outside the plan",
        plan(show={
            "export": op("external", "export", "vpc"),
            "output": op("external", "stack_output", {"StackName": "net", "OutputName": "Id"}),
            "parameter": op("external", "parameter", "/app/size", type="string"),
            "missing": op("external", "export", "other"),
        }, target="aws"),
        cloud={"": {"external": {"export": {"vpc": "vpc-1"}, "stack_output": {"net/Id": "n-1"},
            "parameter": {"/app/size": "5"}}}},
        outputs={"export": "vpc-1", "output": "n-1", "parameter": "5"}, output_errors=["missing"],
    ),
    vector(
        "a count from the cloud", COUNTED,
        cloud=counting(2, **{"g/0": {"ref": "G0"}, "g/2": {"ref": "G2"}}),
        made={"a": {}, "g/0": {"name": "n-0"}, "g/2": {"name": "n-2"}, "z": {"ids": ["G0", "G2"]}},
        outputs={"names": ["n-0", "n-2"]}, order=[["a", "g"], ["g/0", "z"], ["g/2", "z"]],
    ),
    vector("a count of zero", COUNTED, cloud=counting(0),
        made={"a": {}, "z": {"ids": []}}, outputs={"names": []}),
    vector("a count that fails", COUNTED, cloud=counting("two"),
        made={"a": {}}, failed=["g"], not_started=["g/*", "z"], output_errors=["names"]),
    vector(
        "a member that fails", COUNTED, cloud=counting(2, **{"g/0": {"error": "no"}}),
        made={"a": {}, "g/2": {"name": "n-2"}}, outputs={"names": ["n-0", "n-2"]},
        failed=["g/0"], not_started=["z"],
    ),
    vector(
        "members' names",
        plan(
            [*group("slash", ["a/b"], resource("slash/*")),
                *group("twice", ["a", "a"], resource("twice/*")),
                *group("number", [0], resource("number/*")),
                *group("g", ["b", "1"], resource("g/*")), resource("*")],
            {"in order": op("each", "g", op("member", "g")), "absent": op("each", "g", OMIT),
                "outside": op("member", "g"), "star": ref("*")},
        ),
        cloud={"*": {"ref": "star"}}, made={"g/b": {}, "g/1": {}, "*": {}},
        outputs={"in order": ["b", "1"], "absent": [None, None], "star": "star"},
        failed=["slash", "twice", "number"], not_started=["slash/*", "twice/*", "number/*"],
        output_errors=["outside"],
    ),
    vector(
        "a body inside a body",
        plan(
            group("g", ["a", "b"], *stack(
                "g/*",
                resource("g/*/n"),
                resource("g/*/only", when=op("equals", op("member", "g"), "a")),
                *group("g/*/h", op("names", attr("g/*/n", "count"), []),
                    resource("g/*/h/*", {"at": [op("member", "g"), op("member", "g/*/h")]}),
                    after=["g/*/n"]),
            )),
            {"all": op("each", "g", op("each", "g/*/h", ref("g/*/h/*")))},
        ),
        cloud={"g/a/n": {"attributes": {"count": 2}}, "g/b/n": {"attributes": {"count": 1}},
            "g/a/h/0": {"ref": "a0"}, "g/a/h/1": {"ref": "a1"}, "g/b/h/0": {"ref": "b0"}},
        made={"g/a/n": {}, "g/a/only": {}, "g/a/h/0": {"at": ["a", "0"]},
            "g/a/h/1": {"at": ["a", "1"]}, "g/b/n": {}, "g/b/h/0": {"at": ["b", "0"]}},
        outputs={"all": [["a0", "a1"], ["b0"]]}, skipped=["g/b/only"],
    ),
    vector(
        "given, then embedded, then default",
        plan(show=shown("a", "b", "c"), inputs={
            "a": parameter("a", "number", value=2, default=3),
            "b": parameter("b", "number", value="2", default=3),
            "c": parameter("c", "list", default="x, y"),
        }),
        inputs={"a": "0", "b": None}, outputs={"a": 0, "b": 2, "c": ["x", " y"]},
    ),
    vector(
        "aws inputs follow aws rules",
        plan(show=shown("a", "b"), target="aws", inputs={
            "a": parameter("a"), "b": parameter("b", schema={"type": "list", "lenient": True})}),
        inputs={"a": True, "b": "x, y"}, outputs={"a": "true", "b": ["x", "y"]},
    ),
    vector(
        "parameter_defaults are not converted",
        plan(show=shown("parameter_defaults/n"), inputs={
            "parameter_defaults/n": parameter("n", "number", source="parameter_defaults")}),
        inputs={"parameter_defaults/n": "05"}, outputs={"parameter_defaults/n": "05"},
    ),
    vector(
        "inputs and answers are data",
        plan([resource("a")], {"in": op("input", "j"), "out": attr("a", "x")},
            inputs={"j": parameter("j", "map")}),
        inputs={"j": {"$op": "omit"}}, cloud={"a": {"attributes": {"x": {"$op": "omit"}}}},
        made={"a": {}}, outputs={"in": {"$op": "omit"}, "out": {"$op": "omit"}},
    ),
    refused("an input with no value", plan(inputs=SIZE)),
    refused("an input that does not conform", plan(inputs=SIZE), inputs={"size": 10}),
    refused("a value for no input", plan(inputs=SIZE), inputs={"size": 1, "sise": 1}),
    vector(
        "secrets spread to what is made of them",
        plan(
            [resource("a", {"plain": "x", "list": ["y", PASSWORD],
                "joined": op("join", ":", [["user", PASSWORD]], "strings")})],
            {"marked": attr("a", "key", secret=True), "wrapped": op("secret", {"k": "swordfish"}),
                "digest": op("base64", PASSWORD), "compared": op("equals", PASSWORD, ""),
                "decided": op("if", op("equals", PASSWORD, ""), "unset", "set"),
                "looked up": op("external", "parameter", PASSWORD),
                "failing": op("conform", PASSWORD, {"type": "integer"}, "property"),
                "missing": op("select", {}, [PASSWORD], "exact")},
            inputs={"password": parameter("password", secret=True)},
        ),
        inputs={"password": "hunter2"},
        cloud={"a": {"attributes": {"key": "opensesame"}},
            "": {"external": {"parameter": {"hunter2": "stored"}}}},
        made={"a": {"plain": "x", "list": ["y", "hunter2"], "joined": "user:hunter2"}},
        outputs={"marked": "opensesame", "wrapped": {"k": "swordfish"}, "digest": "aHVudGVyMg==",
            "compared": False, "decided": "set", "looked up": "stored"},
        output_errors=["failing", "missing"],
        masked={
            "resources": things({"a": {"plain": "x", "list": ["y", MASK], "joined": MASK}}),
            "outputs": {"marked": MASK, "wrapped": MASK, "digest": MASK, "compared": MASK,
                "decided": "set", "looked up": MASK},
        },
        secrets=["hunter2", "opensesame", "swordfish"],
    ),
    refused(
        "a secret that does not conform is not quoted",
        plan(inputs={"pin": parameter("pin", "number", secret=True)}),
        inputs={"pin": "hunter2"}, secrets=["hunter2"],
    ),
]
