"""`heatc lsp`."""

from __future__ import annotations

import argparse
import gc
import os

from heatc.cli.output import CannotRun
from heatc.recursion import with_deep_stack

# A check makes many objects that live until it ends, so looking for garbage often finds none.
_COLLECT_AFTER = (50_000, 4, 4)


def run(arguments: argparse.Namespace) -> int:
    try:
        from heatc.lsp.server import serve
    except ModuleNotFoundError as missing:
        if (missing.name or "").partition(".")[0] not in ("pygls", "lsprotocol"):
            raise
        raise CannotRun("the language server needs pygls; install `heatc[lsp]`") from None
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    gc.enable()
    # The worker lifts the recursion limit for all threads, so the one that parses messages
    # needs a large stack too. pygls closes standard output, so there is nothing left to flush.
    os._exit(with_deep_stack(serve))
