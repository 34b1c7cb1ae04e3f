"""Installing the services and the programs under them, once, outside the system's folders."""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from .layout import DEBS, HERE, HOME, VENV
from .steps import call, lock, say, together

UV = "uv==0.13.15"
PACKAGES = [
    "mariadb-server-core",
    "mariadb-client-core",
    "libaio1",
    "liburing2",
    "libnuma1",
    "memcached",
    "libevent-2.1-7",
    "rabbitmq-server",
] + [
    "erlang-" + p
    for p in [
        "base",
        "asn1",
        "crypto",
        "public-key",
        "mnesia",
        "runtime-tools",
        "ssl",
        "eldap",
        "ftp",
        "tftp",
        "inets",
        "snmp",
        "os-mon",
        "parsetools",
        "syntax-tools",
        "tools",
        "xmerl",
    ]
]


def install_python() -> None:
    env = dict(
        os.environ, UV_NATIVE_TLS="1", UV_CACHE_DIR=str(HOME / "uv-cache"), UV_HTTP_TIMEOUT="180"
    )
    call("install", sys.executable, "-m", "venv", VENV, env=env)
    call("install", VENV / "bin/pip", "install", "-q", UV, env=env)
    call(
        "install",
        VENV / "bin/uv",
        "pip",
        "install",
        "--no-deps",
        "--python",
        VENV / "bin/python",
        "-r",
        HERE / "requirements.txt",
        env=env,
    )
    shutil.rmtree(HOME / "uv-cache")


def install_debs() -> None:
    """Unpacks the packages privately, so no script of theirs starts a service."""
    shutil.rmtree(DEBS, ignore_errors=True)
    files = DEBS / "files"
    files.mkdir(parents=True)
    download = ["apt-get", "download", *PACKAGES]
    if subprocess.run(download, cwd=files, capture_output=True).returncode:
        call("install", "apt-get", "update", env=os.environ)
        call("install", *download, cwd=files, env=os.environ)
    for deb in files.glob("*.deb"):
        call("install", "dpkg", "-x", deb, DEBS)
    shutil.rmtree(files)
    erl = DEBS / "usr/lib/erlang/bin/erl"
    erl.write_text(
        erl.read_text().replace(
            "ROOTDIR=/usr/lib/erlang", "ROOTDIR=" + shlex.quote(str(DEBS / "usr/lib/erlang"))
        )
    )


def install() -> None:
    def unless_done(folder: Path, wanted: str, job: Callable[[], None]) -> None:
        digest, mark = hashlib.sha256(wanted.encode()).hexdigest(), folder / "ready"
        if not mark.exists() or mark.read_text() != digest:
            say(f"installing into {folder} (once)")
            job()
            mark.write_text(digest)

    with lock(HOME / "install.lock"):
        together(
            lambda: unless_done(VENV, (HERE / "requirements.txt").read_text(), install_python),
            lambda: unless_done(DEBS, " ".join(PACKAGES), install_debs),
        )
        (HOME / "bin").mkdir(exist_ok=True)
        if not (HOME / "bin/openstack").is_symlink():
            (HOME / "bin/openstack").symlink_to(VENV / "bin/openstack")
