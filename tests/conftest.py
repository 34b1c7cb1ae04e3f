"""What every test can use."""

import contextlib
import io
import textwrap
from pathlib import Path
from typing import NamedTuple

import hypothesis
import pytest

from heatc.cli.main import run

SHARED = (Path(__file__).resolve().parents[2] / "shared").resolve()

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def shared():
    """The folder of cases and corpora beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("../shared, with the cases and corpora, is not there")
    return SHARED


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file, dedented, in a new working folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode()
        path.write_bytes(content)
        return path

    return write


@pytest.fixture
def heatc(monkeypatch):
    """Runs the command line in this process. An internal error is raised, not reported."""
    monkeypatch.setenv("HEATC_DEBUG", "1")

    def heatc(*arguments):
        out, err = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            try:
                status = run([str(argument) for argument in arguments])
            except SystemExit as stop:
                status = stop.code
        return Outcome(status, out.getvalue(), err.getvalue())

    return heatc
