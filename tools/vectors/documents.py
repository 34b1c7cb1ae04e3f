"""Versions, and plans that are damaged."""

from vectors.notation import group, op, parameter, plan, ref, refused, resource, stack, vector, wait

LATER = {"added_later": [1]}


def showing(expression, **more):
    return plan([resource("a")], {"x": expression}, **more)


VECTORS = [
    vector(
        "a later minor version with unknown keys",
        plan(
            [resource("a", **LATER), resource("b", after=[wait("a", why="new", **LATER)])],
            inputs={"n": parameter("n", default="x", **LATER)},
            outputs={"x": {"value": op("keys", {}, type={"list": "any"} | LATER, **LATER)} | LATER},
            format_version="1.99",
            **LATER,
        ),
        made={"a": {}, "b": {}},
        outputs={"x": []},
    ),
    refused("a later major version", plan(format_version="2.0")),
    refused("an operation that the executor lacks", plan(operations=["teleport"])),
    refused("another format", plan(format="other")),
    refused("not an object", []),
    refused("a version that is a number", plan(format_version=1.0)),
    refused("an unknown target", plan(target="azure")),
    refused("no steps", {key: value for key, value in plan().items() if key != "steps"}),
    refused("an operation that is not listed", showing(ref("a"), operations=[])),
    refused("too few arguments", showing(op("equals", 1))),
    refused("an unknown style", showing(op("join", "", [], "fancy"))),
    refused("an operation with no type", showing({"$op": "keys", "args": [{}]})),
    refused("an unknown type", showing(op("keys", {}, type="text"))),
    refused("a type's index out of range", showing(op("keys", {}, type=0))),
    refused("a schema with no type", showing(op("conform", 1, {}, "property"))),
    refused("a use out of range", showing(op("use", 0))),
    refused("a value that uses itself", plan(values=[[op("use", 0)]])),
    refused("a step that is not there", showing(ref("b"))),
    refused("an input that is not there", showing(op("input", "b"))),
    refused("each of what has no body", showing(op("each", "a", 1))),
    refused("an address twice", plan([resource("a"), resource("a")])),
    refused("an unknown kind", plan([resource("a", kind="other")])),
    refused("a start with no end", plan(stack("s")[:1])),
    refused("an end with no start", plan(stack("s")[1:])),
    refused("a step outside its stack", plan([*stack("s"), resource("s/a")])),
    refused("a wait for nothing", plan([resource("a", after=["b"])])),
    refused(
        "a wait across stacks", plan([*stack("s", resource("s/a", after=["b"])), resource("b")])
    ),
    refused("a body with another name", plan(group("g", [], resource("g/0")))),
]
