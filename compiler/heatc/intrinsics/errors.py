"""How an operation says that it cannot give a value."""

from __future__ import annotations

from heatc.diagnostics.codes import Code
from heatc.ir.values import Path


class BadArgument(Exception):
    """The operation fails, as it would in the engine.

    `message` never quotes a value, since that may be a secret. `detail` may, and is shown only
    when no argument is secret. `path` leads from the list of arguments to the part at fault.
    """

    def __init__(
        self,
        path: Path,
        message: str,
        *,
        detail: str = "",
        help: str = "",
        code: Code = Code.BAD_ARGUMENT,
    ) -> None:
        super().__init__(message)
        self.path = path
        self.message = message
        self.detail = detail
        self.help = help
        self.code = code


class Undecided(Exception):
    """The result depends on an Unknown, so the operation is left to run time."""


class TooLarge(Exception):
    """The work would pass one of heatc's own limits, named by its configuration key."""

    def __init__(self, limit: str) -> None:
        super().__init__(limit)
        self.limit = limit
