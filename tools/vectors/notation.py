"""Short ways to write plans and what is expected of them. Nothing here imports heatc."""

# In place of an expected value.
FAILS = object()


def op(name, *args, type="any", **more):
    untyped = name in ("use", "map", "number", "omit")
    return {"$op": name, "args": list(args), **({} if untyped else {"type": type}), **more}


OMIT = op("omit")
FAIL = op("fail", "this is not to be evaluated", type="never")
MAYBE = {"union": ["any", "absent"]}


def ref(address):
    return op("ref", address, type="string")


def attr(address, name, type="any", **more):
    return op("attr", address, name, type=type, **more)


def wait(address, **more):
    return {"address": address, "why": "depends_on", **more}


def resource(address, properties=None, after=(), **more):
    return {
        "address": address,
        "kind": "resource",
        "type": "Test::Thing",
        "properties": properties or {},
        "after": [wait(one) if isinstance(one, str) else one for one in after],
        **more,
    }


def stack(address, *steps, **more):
    """The start, the steps and the end."""
    start = resource(address, **more) | {"kind": "start", "type": "Test::Stack"}
    return [start, *steps, {"address": address, "kind": "end"}]


def group(address, members, *body, **more):
    return stack(address, members=members, body=list(body), **more)


def parameter(name, type="string", **more):
    return {"name": name, "source": "parameter", "schema": {"type": type}, **more}


def operations_in(data):
    if isinstance(data, dict):
        if "$op" in data:
            yield data["$op"]
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from operations_in(item)


def plan(steps=(), show=None, **more):
    """`show` gives the outputs that have only a value."""
    parts = {
        "inputs": {},
        "checks": [],
        "steps": list(steps),
        "outputs": {name: {"value": value} for name, value in (show or {}).items()},
        "values": [],
        "value_types": [],
        "resource_types": {},
    }
    head = {"format": "heatc-plan", "format_version": "1.0", "target": "heat"}
    return head | {"operations": sorted(set(operations_in([parts, more])))} | parts | more


def things(made):
    return {at: {"type": "Test::Thing", "properties": one} for at, one in made.items()}


def vector(name, plan, *, inputs=None, cloud=None, made=None, outputs=None, **more):
    lists = ("failed", "output_errors", "not_started", "skipped")
    expected = {"resources": things(made or {}), "outputs": outputs or {}}
    expected |= {key: more.pop(key, []) for key in lists}
    given = {"name": name, "plan": plan, "inputs": inputs or {}, "cloud": cloud or {}}
    return given | {"expected": expected} | more


def refused(name, plan, **more):
    return vector(name, plan, **more) | {"expected": {"refused": True}}


def cases(name, *rows, **parts):
    """A plan with an output for each row: its name, its expression and its value."""
    assert len({row[0] for row in rows}) == len(rows), name
    return vector(
        name,
        plan(show={label: expression for label, expression, _ in rows}, **parts),
        outputs={label: value for label, _, value in rows if value is not FAILS},
        output_errors=[label for label, _, value in rows if value is FAILS],
    )


def calls(name, *rows):
    """The cases of one operation. A row is a name, the arguments, and the value."""
    return cases(name, *((label, op(name, *args), value) for label, *args, value in rows))
