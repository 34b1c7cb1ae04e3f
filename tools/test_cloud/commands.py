"""What each command of test-cloud does."""

import os
import shlex
import shutil
import socket
import sys
from pathlib import Path

from .configuring import configure, login, write_clouds
from .database import (
    create_database,
    create_schemas,
    is_busy,
    keep_seeded_rows,
    restore_seeded_rows,
    seed,
)
from .environment import config_flags
from .installing import install
from .layout import (
    APIS,
    DATA,
    ETC,
    EVERYTHING,
    HOME,
    LOG,
    PASSWORD,
    PORTS,
    RUN,
    SCRIPTS,
    STATE,
    VENV,
    WORKERS,
    url,
)
from .processes import answers, group, pid_of, start, stop, wait
from .steps import call, say, together


def up() -> None:
    fresh = not (DATA / "seeded").exists()
    if not fresh and all(pid_of(name) and answers(name) for name in EVERYTHING):
        say("already up")
        return
    if fresh:
        # A first start that was cut short may have left something behind.
        wipe()
    if not any(map(pid_of, EVERYTHING)):
        shutil.rmtree(RUN, ignore_errors=True)
    for folder in (ETC, LOG, RUN, DATA):
        folder.mkdir(parents=True, exist_ok=True)
    install()
    configure()
    say("starting MariaDB, RabbitMQ and memcached")
    start("epmd", "memcached")
    wait("epmd", "memcached")
    start("rabbitmq")
    if fresh:
        create_database()
    start("mariadb")
    wait("mariadb")
    if fresh:
        say("creating the schemas (once)")
        create_schemas()
    say("starting the services")
    start("keystone", "placement")
    wait("rabbitmq", "keystone", "placement")
    if fresh:
        seed("identity")
    call("setup-rabbitmq", VENV / "bin/python", SCRIPTS / "queues.py", PORTS["rabbitmq"], PASSWORD)
    start(*APIS, *WORKERS)
    wait(*APIS, *WORKERS)
    seed("first-request")
    if fresh:
        say("seeding (once)")
        together(
            lambda: seed("resources"),
            lambda: call(
                "setup-nova",
                VENV / "bin/nova-manage",
                *config_flags("nova"),
                "cell_v2",
                "discover_hosts",
                "--strict",
            ),
        )
        keep_seeded_rows()
    say(f"up; Keystone is at {url('keystone')}/v3")


def reset() -> None:
    if not (DATA / "seeded").exists() or not all(map(pid_of, EVERYTHING)):
        up()
    busy = is_busy()
    if busy:
        say("work is under way, so the services must restart")
        stop(*WORKERS, *APIS, "rabbitmq")
    restore_seeded_rows()
    with socket.create_connection(("127.0.0.1", PORTS["memcached"])) as cache:
        cache.sendall(b"flush_all\r\n")
        cache.recv(16)
    if busy:
        up()
    say("reset")


def down() -> None:
    stop(*reversed(EVERYTHING))


def wipe() -> None:
    down()
    shutil.rmtree(STATE, ignore_errors=True)


def status() -> None:
    def megabytes(pid: int) -> int:
        try:
            lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        except OSError:
            return 0
        return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) // 1024

    total, well = 0, (DATA / "seeded").exists()
    for name in EVERYTHING:
        pid = pid_of(name)
        state = "down" if not pid else "up" if answers(name) else "silent"
        memory = sum(map(megabytes, group(pid))) if pid else 0
        total, well = total + memory, well and state == "up"
        address = f"127.0.0.1:{PORTS[name]}" if name in PORTS else ""
        print(f"{name:17}{state:7}{address:16}" + (f"{memory:5} MiB  pid {pid}" if pid else ""))
    print(f"{'ready' if well else 'not ready'}; {total} MiB; logs in {LOG}")
    sys.exit(0 if well else 1)


def env(cloud: str = "demo") -> None:
    STATE.mkdir(parents=True, exist_ok=True)
    write_clouds()
    values = dict(
        login(cloud),
        region_name="RegionOne",
        identity_api_version="3",
        client_config_file=str(STATE / "clouds.yaml"),
    )
    # Settings left over from another cloud must not mix with these.
    for key in sorted(
        name for name in os.environ if name.startswith("OS_") and name.isidentifier()
    ):
        print(f"unset {key}")
    for key, value in values.items():
        print(f"export OS_{key.upper()}={shlex.quote(value)}")
    if str(HOME / "bin") not in os.environ.get("PATH", "").split(":"):
        print(f'export PATH={shlex.quote(str(HOME / "bin"))}:"$PATH"')
