"""What can go wrong in a deploy."""

from __future__ import annotations


class DeployError(Exception):
    """A deploy cannot start, or one of its steps cannot be done."""


class Refused(DeployError):
    """The service has answered that it did not do what it was asked."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class Unfinished(DeployError):
    """The work may be done in part. The state says enough for the next run to go on with it."""


class Interrupted(Unfinished):
    def __init__(self) -> None:
        super().__init__("interrupted")
