"""Writing a file so that it is never seen half written."""

from __future__ import annotations

import contextlib
import os
import threading

_MOST_LINKS = 8


def is_special(path: str) -> bool:
    """Whether something other than a file is there, such as a device, which is not replaced."""
    return _descriptor(path) is not None or (os.path.exists(path) and not os.path.isfile(path))


def _descriptor(path: str) -> int | None:
    """The number of the open stream that a name such as `/dev/stdout` stands for."""
    for _ in range(_MOST_LINKS):
        folder, name = os.path.split(os.path.abspath(path))
        if name.isascii() and name.isdigit():
            if os.path.realpath(folder) in ("/dev/fd", f"/proc/{os.getpid()}/fd"):
                return int(name)
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None


def save(text: str | bytes, path: str, *, private: bool = False) -> None:
    """On an OSError, an earlier file stays whole. Only its owner reads a `private` file."""
    content = text if isinstance(text, bytes) else text.encode(errors="backslashreplace")
    if is_special(path):
        # A stream may lead to a log, which opening it anew would empty.
        number = _descriptor(path)
        with open(path if number is None else number, "wb", closefd=number is None) as device:
            device.write(content)
        return
    real = os.path.realpath(path)
    writer = f"{os.getpid()}-{threading.get_ident()}"
    scratch = os.path.join(os.path.dirname(real), f".heatc-{writer}.tmp")
    mode = 0o600 if private else os.stat(real).st_mode & 0o777 if os.path.exists(real) else 0o666
    try:
        with open(scratch, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if not private and os.path.exists(real):
                _keep_access(file.fileno(), os.stat(real))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(scratch, real)
    except OSError as problem:
        raise OSError(problem.errno, problem.strerror, path) from None
    finally:
        with contextlib.suppress(OSError):
            os.unlink(scratch)


def _keep_access(descriptor: int, earlier: os.stat_result) -> None:
    """A new file has the user's own owner and mask, and not those of the one that it replaces."""
    if hasattr(os, "fchown"):
        with contextlib.suppress(OSError):
            os.fchown(descriptor, earlier.st_uid, earlier.st_gid)
        with contextlib.suppress(OSError):
            os.fchmod(descriptor, earlier.st_mode & 0o777)
