"""What heatc needs of the process and the system around it, and what it leaves as it was."""

import ntpath
import os
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from heatc.diagnostics import wording
from heatc.project import root
from heatc.recursion import Descent, with_deep_stack
from heatc.source import guard, workspace

TEMPLATE = "heat_template_version: 2021-04-16\n"
with_a_shell = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell")


def shell(line):
    command = ["sh", "-c", f'heatc() {{ "$0" -m heatc "$@"; }}; {line}', sys.executable]
    return subprocess.run(command, capture_output=True, text=True)


@with_a_shell
def test_closed_streams(write):
    write("main.yaml", TEMPLATE)
    done = shell(
        "heatc compile main.yaml -o plan.json >&-; echo $?; heatc check main.yaml 2>&-; echo $?;"
        "heatc compile main.yaml >&-; echo $?"
    )
    assert done.stdout.split() == ["0", "0", "2"]
    assert "Traceback" not in done.stderr


@with_a_shell
def test_output_to_a_stream_by_its_name_keeps_the_log_behind_it(write):
    write("main.yaml", TEMPLATE)
    log = write("log", "earlier\n")
    shell("{ heatc compile main.yaml -o /dev/stdout; echo later; } >> log")
    assert log.read_text().startswith("earlier\n{")
    assert log.read_text().endswith("}\nlater\n")


def test_the_stack_is_of_a_size_that_windows_takes_and_settings_are_put_back(monkeypatch):
    sizes, set_size = [], threading.stack_size
    monkeypatch.setattr(threading, "stack_size", lambda size: sizes.append(size) or set_size(size))
    limit = sys.getrecursionlimit()
    assert with_deep_stack(sys.getrecursionlimit) > limit
    assert sys.getrecursionlimit() == limit
    assert sizes == [64 << 20, 0]


def test_a_thread_that_cannot_start_changes_nothing(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    limit = sys.getrecursionlimit()
    with pytest.raises(MemoryError):
        with_deep_stack(int)
    assert (sys.getrecursionlimit(), threading.stack_size()) == (limit, 0)


def test_the_limit_stays_raised_until_the_last_call_ends():
    limit, has_started, may_end = sys.getrecursionlimit(), threading.Event(), threading.Event()
    first = threading.Thread(
        target=with_deep_stack, args=[lambda: (has_started.set(), may_end.wait())]
    )
    first.start()
    has_started.wait()
    assert (
        with_deep_stack(lambda: (may_end.set(), first.join(), sys.getrecursionlimit()))[2] > limit
    )
    assert sys.getrecursionlimit() == limit


def test_a_descent_goes_deeper_than_one_stack():
    descent = Descent()

    def down(levels):
        return levels and 1 + descent.step(down, levels - 1)

    assert with_deep_stack(lambda: down(60_000)) == 60_000


@pytest.fixture
def windows(monkeypatch):
    """Windows's own handling of paths, which Python has on every system."""
    system = SimpleNamespace(path=ntpath, sep="\\", getcwd=lambda: "C:\\work")
    for module in (wording, root, workspace, guard):
        monkeypatch.setattr(module, "os", system)


def test_paths_on_another_drive(windows):
    assert wording.relative("C:\\work\\a\\b.yaml", "C:\\work") == "a/b.yaml"
    assert wording.relative("D:\\a\\b.yaml", "C:\\work") == "D:/a/b.yaml"
    assert root.project_roots(["D:\\stacks\\main.yaml"]) == ["D:\\stacks"]


def test_a_shared_folder_is_refused_before_it_is_looked_at(windows, monkeypatch):
    monkeypatch.setattr(ntpath, "realpath", lambda path: looked_at.append(path) or path)
    looked_at, path = [], "\\\\server\\share\\a.sh"
    with pytest.raises(guard.Forbidden):
        guard.check_access(path, ["C:\\work"])
    assert looked_at == []
    guard.check_access(path, ["\\\\server\\share"])


def test_a_file_url_with_a_drive(windows):
    assert workspace.local_path("file:///C:/work/a.yaml") == "C:/work/a.yaml"
    assert workspace.local_path("file:///work/a.yaml") == "/work/a.yaml"
