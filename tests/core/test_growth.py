"""Work must grow in step with the input. It is counted in function calls, and never timed."""

import cProfile
import difflib
import json
import pstats
import random
import re

import pytest

from growth_shapes import SHAPES, hot
from heatc.diagnostics import wording
from heatc.diagnostics.wording import Slips, closest, one_slip_apart
from heatc.intrinsics.text import cut_at_keys, replacement_order
from heatc.recursion import with_deep_stack


def calls_in(work):
    profile = cProfile.Profile()
    # The work then stays on the thread that is watched.
    with_deep_stack(lambda: profile.runcall(work))
    # How often threads wait for each other is a matter of chance.
    return {
        place: counts[1]
        for place, counts in pstats.Stats(profile).stats.items()
        if not re.search(r"_thread\.|monotonic|SimpleQueue|threading\.py|concurrent", str(place))
    }


def assert_linear(work_of_size, step=20):
    """No function may be called more often for the third step in size than for the second."""
    work_of_size(3 * step)()
    first, second, third = (calls_in(work_of_size(n * step)) for n in (1, 2, 3))
    bends = {at: third[at] - 2 * second.get(at, 0) + first.get(at, 0) for at in third}
    # A call for each pair of things gives a bend of `step` squared, or of twice that.
    assert {at: bend for at, bend in bends.items() if bend >= step * step} == {}


def test_the_count_notices_pairs():
    with pytest.raises(AssertionError):
        assert_linear(lambda size: lambda: [abs(a - b) for a in range(size) for b in range(a)])


@pytest.mark.parametrize("name", SHAPES)
def test_a_check_is_linear(name, write, heatc):
    def work_of_size(size):
        for file, text in SHAPES[name](size).items():
            write(file, text.encode())
        return lambda: outcomes.append(heatc("check", "main.yaml"))

    outcomes = []
    assert_linear(work_of_size)
    assert all(one.status < 2 and "limit-exceeded" not in one.out for one in outcomes)


@pytest.mark.parametrize("name", ["group_that_reads_a_group", "group_that_is_given_a_long_list"])
def test_members_share_what_they_are_given_in_a_plan(name, write, heatc):
    sizes = []
    for size in (20, 40, 60):
        for file, text in SHAPES[name](size).items():
            write(file, text.encode())
        plan = heatc("compile", "main.yaml").out
        sizes.append(len(plan))
    assert sizes[2] - sizes[1] < 1.05 * (sizes[1] - sizes[0])
    write("plan.json", plan.encode())
    result = json.loads(heatc("run", "plan.json", "--simulate", "--format", "json").out)
    names = {result["resources"][f"b/{n}/port"]["properties"]["name"] for n in range(60)}
    assert len(names) == 60


def test_members_share_what_they_are_given_in_a_run(write, heatc):
    def work_of_size(size):
        for file, text in SHAPES["group_that_reads_a_group"](size).items():
            write(file, text.encode())
        heatc("compile", "main.yaml", "-o", "plan.json")
        return lambda: outcomes.append(heatc("run", "plan.json", "--simulate").status)

    outcomes = []
    assert_linear(work_of_size, step=10)
    assert outcomes == [0] * 4


def test_a_baseline_of_findings_in_one_list_is_read_in_linear_work(write, heatc):
    def work_of_size(size):
        items = [{"get_parm": "x"} if n % 2 else {"get_atr": "x"} for n in range(size)]
        write("main.yaml", hot(outputs={"o": {"value": items}}).encode())
        heatc("check", "main.yaml", "--write-baseline")
        return lambda: outcomes.append(heatc("check", "main.yaml"))

    outcomes = []
    assert_linear(work_of_size, step=40)
    assert [one.out for one in outcomes] == [""] * 4


def test_imports_find_their_exports_in_linear_work(write, heatc):
    def work_of_size(size):
        names = [{"Fn::Sub": f"${{AWS::StackName}}-{n}"} for n in range(size)]
        topics = {"Topic": {"Type": "AWS::SNS::Topic"}}
        for file, outputs in (
            ("a.json", [{"Value": "x", "Export": {"Name": name}} for name in names]),
            ("b.json", [{"Value": {"Fn::ImportValue": f"a-{n}"}} for n in range(size + 1)]),
        ):
            by_name = {f"O{n}": output for n, output in enumerate(outputs)}
            write(file, json.dumps({"Resources": topics, "Outputs": by_name}).encode())
        return lambda: outcomes.append(heatc("check", "a.json", "b.json"))

    outcomes = []
    assert_linear(work_of_size)
    assert [one.out.count("[unknown-export]") for one in outcomes] == [1] * 4


def test_keys_cut_a_text_as_splitting_it_by_each_in_turn_does():
    chance = random.Random(16)
    for _ in range(500):
        text, *keys = ("".join(chance.choices("ab", k=size)) for size in (20, 1, 2, 2, 3, 4))
        keys, expected = set(chance.sample(keys, 3)), text
        for number, key in enumerate(order := replacement_order(keys)):
            expected = expected.replace(key, str(number))
        pieces = cut_at_keys(text, keys)
        pieces[1::2] = [str(order.index(key)) for key in pieces[1::2]]
        assert "".join(pieces) == expected


def test_only_the_text_near_a_finding_is_looked_at(write, heatc, monkeypatch):
    from heatc.diagnostics.formats import text

    lengths = []
    monkeypatch.setattr(text, "printable", lambda shown: lengths.append(len(shown)) or shown)
    outputs = {"o": {"description": "x" * 100_000, "value": {"get_parm": "x"}}}
    write("main.yaml", hot(outputs=outputs, description="y" * 100_000).encode())
    assert '"get_parm"' in heatc("check", "main.yaml").out
    assert max(lengths) < 5000


def test_a_misspelt_name_is_compared_with_few_of_its_siblings():
    names = [f"server_param_{n}" for n in range(2000)]
    assert closest("sever_param_1234", names) == "server_param_1234"
    calls = calls_in(lambda: closest("sever_param_1234", names))
    assert sum(count for (_, _, function), count in calls.items() if function == "ratio") < 100


def misspelt_words(count):
    chance = random.Random(16)
    words = ["".join(chance.choices("abcde_1", k=chance.randint(4, 9))) for _ in range(150)]
    for word in chance.sample(words, count):
        at = chance.randrange(len(word) - 1)
        slips = ("", word[at] * 2, "x", word[at].upper())
        swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        yield chance.choice([swapped, *(word[:at] + one + word[at + 1 :] for one in slips)]), words


def test_the_nearest_name_is_the_one_that_difflib_finds():
    for name, words in misspelt_words(60):
        expected = difflib.get_close_matches(name.lower(), set(words) - {name}, n=1, cutoff=0.7)
        assert closest(name, words) == next(iter(expected), None)


def test_an_index_of_names_finds_the_same_slips_as_going_through_them(monkeypatch):
    monkeypatch.setattr(wording, "_SEARCHES_BEFORE_AN_INDEX", 40)
    questions = list(misspelt_words(120))
    words = questions[0][1]
    indexed = Slips(words)
    answers = [indexed.of(name) for name, _ in questions]
    assert answers == [Slips(words).of(name) for name, _ in questions]
    assert sum(map(bool, answers[60:])) > 30
    for name, _ in questions:
        assert wording.is_slip_of_any(name, words) == any(one_slip_apart(name, w) for w in words)


def test_slips_are_found_in_linear_work():
    def work_of_size(size):
        slips = Slips([f"server_param_{n}" for n in range(100, 100 + size)])
        return lambda: [slips.of(f"sever_param_{n}") for n in range(100, 100 + size)]

    assert_linear(work_of_size, step=250)
