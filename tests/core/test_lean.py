"""`heatc.lean` does what `dataclasses` does, and keeps attrs out of a check."""

import dataclasses
import pickle
import subprocess
import sys

import pytest

from heatc import lean
from heatc.limits import Limits

BOTH = pytest.mark.parametrize("library", [lean, dataclasses])


def point_class(library, **options):
    @library.dataclass(**options)
    class Point:
        x: int
        y: int = 0
        tags: list = library.field(default_factory=list, compare=False, repr=False)

    return Point


@BOTH
def test_fields_defaults_and_comparison(library):
    point = point_class(library, frozen=True)
    assert point(1) == point(1, 0, ["other"]) != point(1, 2)
    assert point(1) != point_class(library, frozen=True)(1)
    assert len({point(1), point(1, tags=[2])}) == 1
    assert point(1).tags is not point(1).tags
    assert repr(point(1)).endswith("Point(x=1, y=0)")
    assert point.__match_args__ == ("x", "y", "tags")
    assert vars(library.replace(point(1, tags=[3]), y=2)) == {"x": 1, "y": 2, "tags": [3]}


@BOTH
def test_options(library):
    with pytest.raises(TypeError, match="unhashable"):
        hash(point_class(library)(1))
    with pytest.raises(TypeError, match="positional"):
        point_class(library, kw_only=True)(1)
    point = point_class(library, eq=False)
    assert len({point(1), point(1)}) == 2


def test_an_instance_can_go_to_another_process():
    assert pickle.loads(pickle.dumps(Limits(errors=3))) == Limits(errors=3) != Limits()


@pytest.mark.parametrize("command", ["check", "compile"])
@pytest.mark.parametrize(
    "text",
    [
        "Resources: {Queue: {Type: 'AWS::SQS::Queue'}}",
        "heat_template_version: wallaby\nresources: {net: {type: 'OS::Neutron::Net'}}",
    ],
)
def test_a_small_run_loads_nothing_that_is_slow_to_import(write, command, text):
    call = f"status = run([{command!r}, {write('main.yaml', text).name!r}])"
    code = f"import sys; from heatc.cli.main import run; {call}; print(status, *sys.modules)"
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    status, *loaded = said.splitlines()[-1].split()
    assert status == "0"
    assert not {"attrs", "dataclasses", "inspect", "lark", "regex"} & set(loaded)
