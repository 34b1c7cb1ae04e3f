"""What `apply`, `destroy` and `show` share: the state, the login, asking and interrupts."""

from __future__ import annotations

import argparse
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from heatc.cli.output import CannotRun, say
from heatc.deploy.errors import DeployError
from heatc.deploy.state import BAD_NAME, STACK_NAME, Record, State
from heatc.diagnostics.wording import printable
from heatc.plan.contents import PlanError

if TYPE_CHECKING:
    from heatc.cloud.connection import Cloud
    from heatc.deploy.job import Site
    from heatc.plan.preview import Preview

_FOLDER = ".heatc"


def state_path(arguments: argparse.Namespace) -> str:
    if not STACK_NAME.fullmatch(arguments.name):
        raise CannotRun(BAD_NAME)
    return str(arguments.state or os.path.join(_FOLDER, f"{arguments.name}.db"))


@contextmanager
def open_state(arguments: argparse.Namespace) -> Iterator[State]:
    """It also words the errors of whatever is done with the state."""
    path = state_path(arguments)
    if not arguments.state and not os.path.isdir(_FOLDER):
        os.makedirs(_FOLDER, 0o700, exist_ok=True)
        with open(os.path.join(_FOLDER, ".gitignore"), "w", encoding="utf-8") as file:
            file.write("*\n")
    try:
        with State(path, arguments.name) as state:
            yield state
    except (DeployError, PlanError) as problem:
        raise CannotRun(str(problem)) from None


def log_in(arguments: argparse.Namespace, state: State) -> tuple[Cloud, Site]:
    from heatc.cloud.connection import connect
    from heatc.cloud.errors import CloudError
    from heatc.deploy.calls import Client
    from heatc.deploy.deployment import open_site

    name = arguments.os_cloud
    if name is None and not (os.environ.get("OS_CLOUD") or os.environ.get("OS_AUTH_URL")):
        name = state.facts.get("cloud") or None
    try:
        cloud = connect(name, log_in=False)
    except CloudError as problem:
        raise CannotRun(str(problem)) from None
    site = open_site(Client(cloud.sdk, clean=cloud.clean), state)
    state.set_fact("cloud", name or os.environ.get("OS_CLOUD", ""))
    return cloud, site


def show_preview(preview: Preview, arguments: argparse.Namespace) -> None:
    from heatc.plan.preview.rendering import as_text

    stream = sys.stderr if arguments.format == "json" else sys.stdout
    stream.write(as_text(preview))
    stream.flush()


def ask(arguments: argparse.Namespace, question: str) -> None:
    """Raises CannotRun unless the user agrees."""
    if arguments.yes:
        return
    if not (sys.stdin and sys.stdin.isatty()):
        raise CannotRun("nothing was changed: there is no terminal to ask on, and no --yes")
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise CannotRun("nothing was changed")


def tell(line: str) -> None:
    """A line of progress. A reader that has gone away must not stop a deploy."""
    with suppress(OSError):
        print(printable(line), file=sys.stderr, flush=True)


def tell_deleted(site: Site, record: Record) -> None:
    from heatc.deploy.removal import is_retained

    if record.kind == "resource":
        verb = "left" if is_retained(site.state, record) else "deleted"
        tell(f"{verb} {'the old ' if record.status == 'replaced' else ''}{record.address}")


@contextmanager
def gentle_interrupt(stop: threading.Event) -> Iterator[None]:
    """The first Ctrl-C lets the calls under way finish. The second ends the process."""

    def handle(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        stop.set()
        say("stopping once the calls under way are answered; the next run goes on from there")

    is_main = threading.current_thread() is threading.main_thread()
    signals = (signal.SIGINT, signal.SIGTERM) if is_main else ()
    before = {number: signal.signal(number, handle) for number in signals}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if stop.is_set():
        raise KeyboardInterrupt
