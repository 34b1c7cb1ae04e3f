"""What goes wrong with a cloud, as one line that holds no secret."""

from __future__ import annotations

import http
import re
from collections.abc import Iterable, Iterator
from typing import Any

from heatc.diagnostics.wording import MASK, printable

_LONGEST = 600
_USER_IN_URL = re.compile(r"(?<=://)[^/\s]*@")
_ORIGIN = re.compile(r"https?://[^/\s]+(?<!:)")


class CloudError(Exception):
    """The command cannot go on. Its text is one line that is safe to show."""


class Unavailable(CloudError):
    """One service is absent, refuses or answers nonsense. The others may still work.

    `reason` holds no words of the cloud's, so that it can be stored.
    """

    def __init__(self, message: str, reason: str, status: int | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.status = status


def clean(text: str, secrets: Iterable[str] = ()) -> str:
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        text = text.replace(secret, MASK)
    text = " ".join(_USER_IN_URL.sub("", text).split())
    return printable(text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…")


def causes(error: BaseException | None) -> Iterator[BaseException]:
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def is_timeout(error: BaseException) -> bool:
    return any(isinstance(one, TimeoutError) for one in causes(error))


def response_of(error: BaseException) -> Any:
    """The HTTP answer that an error of the SDK is about, or None."""
    found = (getattr(one, "response", None) for one in causes(error))
    return next((one for one in found if hasattr(one, "status_code")), None)


def status_words(status: int) -> str:
    try:
        return f"HTTP {status} {http.HTTPStatus(status).phrase}"
    except ValueError:
        return f"HTTP {status}"


def describe(error: BaseException, secrets: Iterable[str] = ()) -> str:
    """One line for any error of openstacksdk, keystoneauth or the libraries below them."""
    if isinstance(error, CloudError):
        return str(error)
    if (response := response_of(error)) is not None:
        said = _message_in(response)
        return clean(status_words(response.status_code) + (f": {said}" if said else ""), secrets)
    where = found[0] if (found := _ORIGIN.search(str(error))) else "the cloud"
    if is_timeout(error):
        return clean(f"{where} did not answer in time", secrets)
    for cause in causes(error):
        # A YAML error quotes the line, which may be the password's.
        if (mark := getattr(cause, "problem_mark", None)) is not None:
            return clean(f"`{mark.name}` is not valid YAML at line {mark.line + 1}")
    for cause in causes(error):
        if isinstance(cause, OSError) and isinstance(cause.strerror, str):
            subject = f"`{cause.filename}`" if cause.filename else f"cannot reach {where}"
            return clean(f"{subject}: {cause.strerror}", secrets)
    return clean(str(error) or type(error).__name__, secrets)


def _message_in(response: Any) -> str:
    """Each service wraps its message in another way. A page that is not JSON is left out."""
    try:
        body = response.json()
    except (ValueError, RecursionError):
        return ""
    if not isinstance(body, dict):
        return ""
    for part in (*body.values(), body):
        for key in ("message", "faultstring"):
            if isinstance(part, dict) and isinstance(text := part.get(key), str):
                return text
    return ""
