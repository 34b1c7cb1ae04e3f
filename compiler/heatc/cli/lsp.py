"""`heatc lsp`."""

from __future__ import annotations

import argparse
import gc
import os
import sys

from heatc.cli.output import CannotRun
from heatc.recursion import with_deep_stack

# A message passes between threads several times, and waits this long each time if a check is on.
_SWITCH_SECONDS = 0.0005


def run(arguments: argparse.Namespace) -> int:
    try:
        from heatc.lsp.server import serve
    except ModuleNotFoundError as missing:
        if (missing.name or "").partition(".")[0] not in ("pygls", "lsprotocol"):
            raise
        raise CannotRun(
            "the language server needs pygls; install heatc with its extra `lsp`"
        ) from None
    gc.freeze()
    sys.setswitchinterval(_SWITCH_SECONDS)
    # The worker lifts the recursion limit for all threads, so the one that parses messages
    # needs a large stack too. pygls closes standard output, so there is nothing left to flush.
    os._exit(with_deep_stack(serve))
