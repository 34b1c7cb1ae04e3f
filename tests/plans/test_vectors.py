"""The reference executor against the conformance vectors, and the vectors against the format."""

import json

import attrs
import jsonschema
import pytest
from plan_support import PROJECT, VECTORS, exactly, load

import generate_vectors
import heatc
from heatc.plan.reader import ARITIES, STYLES
from vectors.notation import op, operations_in

SOUND = {name: one for name, one in VECTORS.items() if "refused" not in one["expected"]}
SCHEMA = json.loads((PROJECT / "compiler/heatc/plan/plan.schema.json").read_text())


def run(vector, *, last_first=False, show_secrets=True):
    """The result, and the order in which steps started and ended."""
    driver = heatc.ReplayDriver(vector["cloud"])
    execution = heatc.Execution(
        load(vector["plan"]), inputs=vector["inputs"], look_up=driver.look_up
    )
    events, under_way = [], []
    while True:
        ready = execution.ready()
        events += [("start", task.address) for task in ready]
        under_way += ready
        if not under_way:
            return execution.result(show_secrets=show_secrets), events
        task = under_way.pop(-1 if last_first else 0)
        events.append(("end", task.address))
        try:
            execution.finish(task.address, driver.create(task))
        except RuntimeError as problem:
            execution.fail(task.address, str(problem))


def assert_as_expected(result, expected):
    for key, wanted in expected.items():
        found = getattr(result, key)
        if isinstance(wanted, list):
            assert sorted(found) == sorted(wanted), key
        else:
            assert exactly(found) == exactly(wanted), key


@pytest.mark.parametrize("last_first", [False, True])
@pytest.mark.parametrize("name", SOUND)
def test_the_result_is_as_expected_in_any_order(name, last_first):
    result, events = run(SOUND[name], last_first=last_first)
    assert_as_expected(result, SOUND[name]["expected"])
    for earlier, later in SOUND[name].get("order", ()):
        assert events.index(("end", earlier)) < events.index(("start", later))


@pytest.mark.parametrize("name", [name for name in SOUND if "masked" in SOUND[name]])
def test_secrets_are_masked(name):
    result, _ = run(SOUND[name], show_secrets=False)
    assert_as_expected(result, SOUND[name]["masked"])
    shown = json.dumps(attrs.asdict(result))
    assert not [secret for secret in SOUND[name]["secrets"] if secret in shown]


@pytest.mark.parametrize("name", [name for name in VECTORS if name not in SOUND])
def test_refusals(name):
    with pytest.raises(heatc.PlanError) as refusal:
        run(VECTORS[name])
    assert not [one for one in VECTORS[name].get("secrets", ()) if one in str(refusal.value)]


def hiding(expression, depth):
    """The expression with its data made secret, from `depth` levels inside each argument."""
    if isinstance(expression, dict) and "$op" in expression:
        name, args = expression["$op"], expression["args"]
        constant = {"conform": (1, 2), "fail": (0,)}.get(name, STYLES.get(name, ())[:1])
        if name in ("use", "map", "number"):
            return expression
        hidden = [arg if at in constant else hiding(arg, depth) for at, arg in enumerate(args)]
        return expression | {"args": hidden}
    if depth and isinstance(expression, list):
        return [hiding(item, depth - 1) for item in expression]
    if depth and isinstance(expression, dict):
        return {key: hiding(item, depth - 1) for key, item in expression.items()}
    return op("secret", expression)


@pytest.mark.parametrize("depth", [0, 1, 2, 9])
@pytest.mark.parametrize(
    "name", [one for one in SOUND if one.startswith(("operations", "schemas"))]
)
def test_a_secret_is_computed_like_any_other_value(name, depth):
    vector = SOUND[name]
    outputs = {
        label: {"value": hiding(one["value"], depth)}
        for label, one in vector["plan"]["outputs"].items()
    }
    plan = vector["plan"] | {"outputs": outputs, "operations": list(ARITIES)}
    assert_as_expected(run(vector | {"plan": plan})[0], vector["expected"])


def calls_in(data):
    if isinstance(data, dict):
        if "$op" in data:
            yield data
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from calls_in(item)


def test_every_operation_and_style_has_a_vector_and_is_specified():
    plans = [vector["plan"] for vector in SOUND.values()]
    page = (PROJECT / "docs/plan.md").read_text()
    assert set(operations_in(plans)) == set(ARITIES)
    assert not [name for name in ARITIES if f"`{name}(" not in page]
    for name, (position, styles) in STYLES.items():
        used = {call["args"][position] for call in calls_in(plans) if call["$op"] == name}
        assert used == set(styles), name


def test_the_json_schema_takes_the_vectors_plans():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    validator = jsonschema.Draft202012Validator(SCHEMA)
    assert not [name for name, one in SOUND.items() if not validator.is_valid(one["plan"])]


@pytest.mark.parametrize(
    "name",
    [
        "a later major version",
        "no steps",
        "too few arguments",
        "an unknown style",
        "an operation with no type",
        "an unknown type",
        "a schema with no type",
        "an unknown kind",
    ],
)
def test_the_json_schema_refuses(name):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.Draft202012Validator(SCHEMA).validate(VECTORS[f"documents: {name}"]["plan"])


def test_the_json_schema_has_the_readers_numbers_of_arguments():
    found = {}
    for rule in SCHEMA["$defs"]["operation"]["allOf"]:
        if "then" in rule:
            args = rule["then"]["properties"]["args"]
            for name in rule["if"]["properties"]["$op"]["enum"]:
                found[name] = (args.get("minItems", 0), args.get("maxItems"))
    assert found == ARITIES


def test_the_schema_command_prints_it(heatc):
    status, out, _ = heatc("schema")
    assert (status, json.loads(out)) == (0, SCHEMA)


def test_the_files_are_what_the_generator_writes():
    written = {path.name: path.read_text() for path in generate_vectors.FOLDER.iterdir()}
    assert written == generate_vectors.files(), "run tools/generate_vectors.py"
