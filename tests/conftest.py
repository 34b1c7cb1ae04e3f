"""What every test can use."""

import contextlib
import io
import signal
import textwrap
from typing import NamedTuple

import hypothesis
import pytest

from heatc.cli.main import run
from places import CORPUS, NO_CORPUS

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


def pytest_configure():
    # A shell starts a background job with interrupts ignored, and the job's children inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def corpus():
    """The folder of the public corpora. Without it, the test is skipped."""
    if not CORPUS.is_dir():
        pytest.skip(NO_CORPUS)
    return CORPUS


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
