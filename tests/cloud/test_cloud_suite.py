"""tools/cloud_suite.py, with a script in place of test-cloud that notes what it is told."""

import pytest

import cloud_suite

DOWN, SLOW, UP = "heat down", "heat silent 5 MiB  pid 7", "heat up 5 MiB  pid 7"


@pytest.mark.parametrize(
    ("state", "starts", "holds", "flags", "status", "told"),
    [
        (DOWN, True, True, [], 0, "status up down"),
        (DOWN, True, False, ["--may-skip"], 1, "status up down"),
        (DOWN, False, True, [], 2, "status up down"),
        (DOWN, False, False, ["--may-skip"], 0, "status up down"),
        (SLOW, True, True, [], 0, "status up"),
        (UP, True, False, [], 1, "status"),
    ],
)
def test_only_a_cloud_that_was_started_is_stopped(
    state, starts, holds, flags, status, told, write, monkeypatch, capsys
):
    script = f"""
        #!/bin/sh
        echo $1 >> told
        case $1 in
          status) echo "{state}"; exit {int(state != UP)};;
          up) exit {int(not starts)};;
        esac
    """
    tool = write("test-cloud", script)
    tool.chmod(0o755)
    monkeypatch.setattr(cloud_suite, "TEST_CLOUD", tool)
    monkeypatch.setattr(cloud_suite, "parts_of", lambda *_: {"a": lambda: holds, "b": lambda: True})
    assert cloud_suite.main(flags) == status
    assert tool.with_name("told").read_text().split() == told.split()
    assert ("skipped" in capsys.readouterr().out) == (not starts)
