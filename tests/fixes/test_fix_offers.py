"""`fixes_for`, as an editor calls it, and the proof that stands behind each edit."""

from itertools import pairwise

import pytest
from fix_support import HOT, sides
from hypothesis import given
from hypothesis import strategies as st

from heatc import lean
from heatc.fixes.edits import Draft, Edit, apart, applied
from heatc.fixes.layout import Layout, read
from heatc.fixes.offers import fixes_for
from heatc.fixes.proof import proven
from heatc.limits import Limits
from heatc.pipeline import Compiler, Request, Settings

TYPO, SOUND = sides(HOT + "resources:\n  😀: {type: OS::Neutron::«Nett→Net»}\n")


@pytest.fixture
def found(write, tmp_path):
    path = write("main.yaml", TYPO)
    return Compiler(Settings(root=str(tmp_path))).analyse(Request(template=str(path))).diagnostics


def test_edits_count_the_characters_of_the_text_that_is_given(found):
    for start, line_end in (("", "\n"), ("\ufeff", "\r\n")):
        before, after = (start + one.replace("\n", line_end) for one in (TYPO, SOUND))
        (fix,) = fixes_for(found, lambda _, text=before: text)
        assert (fix.title, fix.is_safe) == (
            "Change `OS::Neutron::Nett` to `OS::Neutron::Net`",
            False,
        )
        assert applied(before, fix.edits) == after


@pytest.mark.parametrize("text", [None, "", "\n" + TYPO, TYPO + "[", TYPO.replace("😀", "a")])
def test_there_is_none_for_a_text_that_has_moved_on(found, text):
    assert fixes_for(found, lambda _: text) == [None]


def test_the_words_of_a_diagnostic_do_not_count(found):
    reworded = [lean.replace(one, statement="", help="") for one in found]
    assert fixes_for(reworded, lambda _: TYPO) == fixes_for(found, lambda _: TYPO) != [None]


def test_an_edit_that_does_more_than_it_says_is_dropped():
    text = "a: one\nb: two\nc: six\n"
    layout = Layout(text, *read("", text, Limits()))
    a, b, c = layout.document.root.members.values()
    drafts = [
        Draft("sound", [Edit(3, 6, "ten")], a, lambda _: "ten"),
        Draft("no text", [Edit(10, 13, "no")], b, lambda _: "no"),
        Draft("no YAML", [Edit(17, 20, "[")], c, lambda _: "["),
    ]
    assert [one.title for one in proven(layout, drafts, Limits())] == ["sound"]


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 6))))
def test_no_edits_of_one_group_touch(stretches):
    edits = [Edit(start, start + length, "") for start, length in stretches]
    groups = apart(edits, lambda edit: [edit])
    assert sorted(edit for group in groups for edit in group) == sorted(edits)
    for group in map(sorted, groups):
        assert all(one.end < other.start for one, other in pairwise(group))
