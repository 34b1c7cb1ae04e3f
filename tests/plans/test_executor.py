"""The reference executor, as a library. The vectors cover what any executor must do."""

import datetime
import json
import signal
import sys
import threading
import types

import pytest
from plan_support import Calling, load, site

import heatc
from vectors.notation import attr, group, op, parameter, plan, ref, resource, stack

# Only so that a broken executor fails a test, and does not hang it.
PATIENCE = 60
SECRET = {"password": parameter("password", secret=True)}
PASSWORD = op("input", "password")


def test_independent_steps_run_at_once_even_across_stacks():
    barrier = threading.Barrier(3, timeout=PATIENCE)
    steps = [resource("a"), *stack("s", resource("s/b"), resource("s/c"))]
    driver = Calling(lambda task: heatc.Answer(str(barrier.wait())))
    result = heatc.execute(load(plan(steps)), driver)
    assert result.ok and len(result.resources) == 3


def test_a_slow_step_holds_up_nothing_that_does_not_wait_for_it():
    reached = threading.Event()

    def create(task):
        if task.address == "slow":
            assert reached.wait(PATIENCE)
        elif task.address == "c":
            reached.set()

    steps = [resource("slow"), resource("a"), resource("b", after="a"), resource("c", after="b")]
    assert heatc.execute(load(plan(steps)), Calling(create), workers=2).ok


def test_no_more_than_the_workers_run_at_once():
    barrier, threads = threading.Barrier(2, timeout=PATIENCE), set()

    def create(task):
        threads.add(threading.get_ident())
        barrier.wait()

    steps = [resource(name) for name in "abcdefgh"]
    assert heatc.execute(load(plan(steps)), Calling(create), workers=2).ok
    assert len(threads) == 2


def test_a_failure_stops_only_its_dependents():
    asked = []

    def create(task):
        asked.append(task.address)
        if task.address == "a":
            raise RuntimeError("over quota")

    steps = [resource("a"), resource("b", after="a"), resource("c"), resource("d", after="c")]
    result = heatc.execute(load(plan(steps)), Calling(create))
    assert sorted(asked) == ["a", "c", "d"]
    assert list(result.resources) == ["c", "d"]
    assert (result.failed, result.not_started, result.ok) == ({"a": "over quota"}, ["b"], False)


def test_an_interrupt_starts_nothing_more_and_restores_the_recursion_limit():
    asked, limit = [], sys.getrecursionlimit()

    def create(task):
        asked.append(task.address)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        heatc.execute(load(plan([resource("a"), resource("b", after="a")])), Calling(create))
    assert asked == ["a"]
    assert sys.getrecursionlimit() == limit


def test_a_drivers_exit_is_not_taken_for_a_failed_step():
    with pytest.raises(SystemExit):
        heatc.execute(load(plan([resource("a")])), Calling(lambda task: sys.exit(3)))


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("an id", "did not give an `Answer`"),
        (heatc.Answer("a", ["n"]), "attributes are a mapping"),
        (heatc.Answer("a", {"n": datetime.date(2020, 1, 1)}), "cannot be written as JSON"),
    ],
)
def test_a_faulty_answer_fails_its_step(answer, reason):
    document = plan([resource("a")], {"n": attr("a", "n")})
    assert reason in heatc.execute(load(document), Calling(lambda task: answer)).failed["a"]


def test_answers_are_taken_as_json_and_only_as_far_as_wanted():
    attributes = {"n": types.MappingProxyType({"k": (1, 2)}), "client": object()}
    document = plan([resource("a")], {"n": attr("a", "n", {"map": {"list": "integer"}})})
    result = heatc.execute(load(document), Calling(lambda task: heatc.Answer("a", attributes)))
    assert result.outputs == {"n": {"k": [1, 2]}}


def test_an_ill_typed_answer_is_named_but_not_quoted():
    document = plan([resource("a"), resource("b", {"n": attr("a", "n", "integer")}, "a")])
    driver = heatc.ReplayDriver({"a": {"attributes": {"n": "hunter2"}}})
    assert heatc.execute(load(document), driver).failed == {
        "b": "attribute `n` of `a` is a string, which does not fit `integer`"
    }


def test_a_task_says_what_to_make_and_what_is_wanted():
    tasks = {}
    steps = [
        resource("a", {"k": 1}, metadata={"m": 2}, policies={"deletion": "Retain"}),
        resource("b", external_id=7),
    ]
    document = plan(steps, {"n": attr("a", "n", {"list": "string"})})
    heatc.execute(load(document), Calling(lambda task: tasks.update({task.address: task})))
    assert tasks["a"] == heatc.Task(
        address="a",
        kind="resource",
        type="Test::Thing",
        properties={"k": 1},
        metadata={"m": 2},
        policies={"deletion": "Retain"},
        wanted={"n": {"list": "string"}},
    )
    assert (tasks["b"].kind, tasks["b"].external_id) == ("external", "7")


def test_neither_a_driver_nor_a_caller_can_change_the_plan():
    shared = op("use", 0)
    steps = [resource("a", {"k": shared}), resource("b", {"k": shared}, "a")]
    loaded = load(plan(steps, {"k": shared}, values=[[1]]))
    for _ in range(2):
        result = heatc.execute(loaded, Calling(lambda task: task.properties["k"].append(2)))
        assert result.resources["b"]["properties"] == result.outputs == {"k": [1]}
        result.outputs["k"].clear()


@pytest.mark.parametrize("quoting", [str, repr, json.dumps])
def test_a_drivers_message_is_scrubbed_of_secrets(quoting):
    def create(task):
        raise RuntimeError(f"refused {quoting(task.properties['k'])} and {task.properties['b']}.")

    steps = [resource("a", {"k": PASSWORD, "b": op("base64", PASSWORD)})]
    inputs = {"password": "hün\\ter'\n2"}
    result = heatc.execute(load(plan(steps, inputs=SECRET)), Calling(create), inputs=inputs)
    assert result.failed["a"].replace('"', "") == "refused ****** and ******."


def test_a_failed_lookup_is_scrubbed_and_a_good_one_is_made_once():
    asked = []

    def look_up(kind, key):
        asked.append(key)
        return {"vpc": "vpc-1"}[key]

    keys = {"a": "vpc", "b": "vpc", "c": PASSWORD}
    show = {name: op("external", "export", key) for name, key in keys.items()}
    loaded = load(plan(show=show, inputs=SECRET))
    result = heatc.Execution(loaded, inputs={"password": "hunter2"}, look_up=look_up).result()
    assert asked == ["vpc", "hunter2"]
    assert result.output_errors == {"c": "looking up the export failed: '******'"}


def test_a_message_does_not_name_the_keys_of_a_secret():
    schema = {"type": "map", "values": {"type": "map", "fields": {}}}
    faulty = op("conform", {"outer": op("secret", {"hunter2": 1})}, schema, "property")
    result = heatc.Execution(load(plan(show={"o": faulty}))).result()
    assert result.output_errors == {"o": "a value, at `outer`, is unknown"}


def test_a_number_too_large_for_its_constraint_fails():
    schema = {"type": "number", "constraints": [{"modulo": [0.5, 0]}]}
    document = plan(show={"o": op("conform", 10**400, schema, "property")})
    assert "too large" in heatc.Execution(load(document)).result().output_errors["o"]


def test_no_repr_shows_a_secret():
    seen = []
    loaded = load(plan([resource("a", {"k": PASSWORD})], {"k": PASSWORD}, inputs=SECRET))
    inputs = {"password": "hunter2"}
    result = heatc.execute(loaded, Calling(seen.append), inputs=inputs, show_secrets=True)
    assert result.outputs == seen[0].properties == {"k": "hunter2"}
    assert "hunter2" not in repr([result, seen, heatc.Answer("hunter2", inputs)])


def test_a_secret_that_might_have_been_left_out_does_not_mask_its_neighbours():
    maybe = op("select", op("secret", {"k": "x"}), ["k"], "exact", op("omit"))
    result = heatc.Execution(load(plan(show={"o": {"k": maybe, "plain": 1}}))).result()
    assert result.outputs == {"o": {"k": "******", "plain": 1}}


@pytest.mark.parametrize("size", [0, 2])
def test_late_counts_and_conditions_of_a_compiled_template(size):
    loaded = site()
    inputs = {"size": size, "backup": bool(size), "password": "hunter2"}
    result = heatc.execute(loaded, heatc.SimulatingDriver(loaded), inputs=inputs)
    assert result.ok
    assert result.skipped == ([] if size else ["spare"])
    names = {at: one["properties"].get("name") for at, one in result.resources.items()}
    assert {at: name for at, name in names.items() if "/disks/" in at} == {
        f"nodes/{n}/disks/{d}": f"node-{n}-{d}" for n in range(size) for d in range(size)
    }
    assert len(set(result.outputs["servers"])) == size
    assert "hunter2" not in json.dumps(result.resources)


def test_a_chain_of_five_thousand():
    steps = [resource("0")]
    steps += [resource(str(n), {"k": ref(str(n - 1))}, [str(n - 1)]) for n in range(1, 5000)]
    result = heatc.execute(load(plan(steps[::-1])), Calling(lambda task: None))
    assert list(result.resources) == [str(n) for n in range(5000)]
    assert result.resources["4999"]["properties"] == {"k": "4998"}
    failed = heatc.execute(load(plan(steps)), heatc.ReplayDriver({"0": {"error": "no"}}))
    assert len(failed.not_started) == 4999


def negations(count):
    values = [True, *(op("not", op("use", n)) for n in range(count))]
    return plan(show={"o": op("use", count)}, values=values)


def test_the_deepest_expression_that_is_allowed():
    assert heatc.Execution(load(negations(50_000))).result().outputs == {"o": True}


def test_an_expression_deeper_than_any_stack_is_refused():
    with pytest.raises(heatc.PlanError, match="nested too deeply"):
        load(negations(50_001))


DOUBLING = [["x"], *([op("use", n)] * 2 for n in range(60))]


def test_a_vast_constant_fails_what_uses_it():
    document = plan([resource("a", {"k": op("use", 60)})], {"o": op("use", 60)}, values=DOUBLING)
    result = heatc.execute(load(document), heatc.ReplayDriver({}))
    assert "`value_size`" in result.failed["a"]
    assert "`value_size`" in result.output_errors["o"]


def test_a_vast_default_is_refused():
    with pytest.raises(heatc.PlanError, match="`value_size`"):
        load(plan(inputs={"n": parameter("n", default=op("use", 60))}, values=DOUBLING))


def test_too_many_members_fail_their_group():
    document = plan(group("g", op("names", 10**12, []), resource("g/*")))
    assert "`resources`" in heatc.execute(load(document), heatc.ReplayDriver({})).failed["g"]


def test_an_execution_refuses_calls_out_of_turn():
    execution = heatc.Execution(load(plan([resource("a")])))
    with pytest.raises(ValueError, match="not a task that is under way"):
        execution.finish("", heatc.Answer())
    assert [task.kind for task in execution.ready()] == ["stack"]
    assert execution.ready() == []
    with pytest.raises(ValueError, match="still under way"):
        execution.result()
    execution.finish("", heatc.Answer())
    with pytest.raises(ValueError, match="not a task that is under way"):
        execution.fail("", "twice")
    assert execution.result().not_started == ["a"]
