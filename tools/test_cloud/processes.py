"""Starting, watching and stopping the cloud's processes, and no others."""

import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

from .environment import command, environment
from .layout import APIS, LOG, PASSWORD, PORTS, RUN, SCRIPTS, STATE, VENV, WORKERS
from .steps import fail

# Places in /proc/PID/stat, counted from the field after the name.
STATE_FIELD, GROUP_FIELD, THREADS_FIELD, START_TIME_FIELD = 0, 2, 17, 19


def stat(pid: int) -> list[str] | None:
    """The fields of /proc/PID/stat after the name; None for a process that has ended."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
    # A process shows as a zombie while its other threads are still ending.
    return None if fields[STATE_FIELD] == "Z" and int(fields[THREADS_FIELD]) <= 1 else fields


def identity(pid: int) -> list[object] | None:
    """Tells a process from a later one with the same pid."""
    fields = stat(pid)
    boot = Path("/proc/sys/kernel/random/boot_id").read_text()
    return [pid, fields[START_TIME_FIELD], boot] if fields else None


def pid_of(name: str) -> int | None:
    try:
        recorded = json.loads((RUN / f"{name}.pid").read_text())
    except (OSError, ValueError):
        return None
    return recorded[0] if recorded and identity(recorded[0]) == recorded else None


def group(pid: int) -> list[int]:
    """The processes of the group that `pid` leads."""
    every = [int(name) for name in os.listdir("/proc") if name.isdigit()]
    return [one for one in every if (fields := stat(one)) and int(fields[GROUP_FIELD]) == pid]


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def answers(name: str) -> bool:
    if name not in APIS:
        return name in WORKERS or listening(PORTS[name])
    connection = http.client.HTTPConnection("127.0.0.1", PORTS[name], timeout=30)
    try:
        connection.request("GET", "/")
        return connection.getresponse().status < 500
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()


def start(*names: str) -> None:
    for name in names:
        if pid_of(name):
            continue
        if name in PORTS and listening(PORTS[name]):
            fail(f"port {PORTS[name]}, for {name}, is taken; set TEST_CLOUD_PORT")
        if name == "rabbitmq":
            # No message outlives the broker.
            shutil.rmtree(RUN / name, ignore_errors=True)
            (RUN / name).mkdir()
        with (LOG / f"{name}.log").open("w") as log:
            child = subprocess.Popen(
                list(map(str, command(name))),
                env=environment(),
                cwd=STATE,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        (RUN / f"{name}.pid").write_text(json.dumps(identity(child.pid)))


def wait(*names: str) -> None:
    deadline = time.monotonic() + 900
    for name in names:
        if name in WORKERS:
            argv = [
                VENV / "bin/python",
                SCRIPTS / "queues.py",
                PORTS["rabbitmq"],
                PASSWORD,
                WORKERS[name],
            ]
            probe = subprocess.Popen(
                list(map(str, argv)), env=environment(), stdout=subprocess.DEVNULL
            )
        try:
            while not (probe.poll() == 0 if name in WORKERS else answers(name)):
                if not pid_of(name):
                    fail(f"{name} stopped", LOG / f"{name}.log")
                if time.monotonic() > deadline:
                    fail(f"{name} is not ready after 15 minutes", LOG / f"{name}.log")
                time.sleep(0.2)
        finally:
            if name in WORKERS:
                probe.kill()


def stop(*names: str) -> None:
    for name in names:
        pid = pid_of(name)
        # Only the database has anything to lose.
        for ending in (signal.SIGTERM, signal.SIGKILL) if name == "mariadb" else (signal.SIGKILL,):
            if pid and group(pid):
                os.killpg(pid, ending)
                deadline = time.monotonic() + 60
                while group(pid) and time.monotonic() < deadline:
                    time.sleep(0.05)
        (RUN / f"{name}.pid").unlink(missing_ok=True)
