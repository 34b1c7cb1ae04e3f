"""The one place that connects to a cloud. Call it only when the command line asks for that."""

from __future__ import annotations

import functools
import logging
import math
import threading
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from typing import Any, TypeVar
from urllib.parse import parse_qs, urlsplit

from heatc.cloud import errors
from heatc.cloud.errors import CloudError, Unavailable

_Result = TypeVar("_Result")

# How long one answer may take, unless `api_timeout` or OS_API_TIMEOUT says otherwise.
REQUEST_SECONDS = 30
# A whole reading of a cloud may take this many times as long.
READING_FACTOR = 6
_RETRIES = 2
_RETRIED = [429, 500, 502, 503, 504]
_SECRET_WORDS = ("password", "secret", "token", "passcode")


def connect(name: str | None, *, log_in: bool = True) -> Cloud:
    """Log in to the cloud `name` of clouds.yaml or, with None, to the one that OS_* describe.

    Raises CloudError.
    """
    try:
        import openstack
    except ImportError:
        raise CloudError(
            "connecting to a cloud needs openstacksdk; install heatc with its extra `openstack`"
        ) from None
    # heatc words each failure itself, and these libraries' own words may hold anything.
    skipped = _SkippedFiles()
    logging.getLogger("openstack.config").handlers = [skipped]
    for library in ("keystoneauth", "openstack", "stevedore", "urllib3"):
        logging.getLogger(library).handlers = [logging.NullHandler()]
        logging.getLogger(library).propagate = False
        warnings.filterwarnings("ignore", module=library)
    if name == "":
        raise CloudError("the name after --os-cloud is empty")
    title = errors.clean(f"cloud `{name}`") if name else "the cloud that OS_* describe"
    try:
        config = openstack.config.get_cloud_region(cloud=name, app_name="heatc")
        seconds = float(config.config.get("api_timeout") or REQUEST_SECONDS)
        if not (math.isfinite(seconds) and seconds > 0):
            raise ValueError("`api_timeout` must be a positive number of seconds")
        config.config["api_timeout"] = seconds
        cloud = Cloud(openstack.connection.Connection(config=config), title, seconds)
    except Exception as problem:
        help = "" if name else "; give --os-cloud NAME, or set OS_CLOUD or OS_AUTH_URL and the rest"
        why = "; ".join([*skipped.reasons, errors.describe(problem)])
        raise CloudError(f"cannot use {title}: {why}{help}") from None
    if log_in:
        cloud.in_time(cloud.log_in, seconds * 2)
    return cloud


class _SkippedFiles(logging.Handler):
    """The SDK passes over a clouds.yaml that it cannot parse, and says so only in its log."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.reasons: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        match record.args:
            case (str(path), Exception() as problem):
                # The error's own words quote the line, which may be the password's.
                mark = getattr(problem, "problem_mark", None)
                place = f" at line {mark.line + 1}" if mark else ""
                self.reasons.append(errors.clean(f"`{path}` is not valid YAML{place}"))


class Cloud:
    """A connection that threads may share. `sdk` is openstacksdk's own."""

    def __init__(self, sdk: Any, title: str, request_seconds: float) -> None:
        self.sdk = sdk
        self.title = title
        self.request_seconds = request_seconds
        auth = sdk.config.config.get("auth") or {}
        self._secrets = {
            str(value)
            for key, value in auth.items()
            if value and any(word in key for word in _SECRET_WORDS) and "endpoint" not in key
        }
        # What Keystone said at the last login. A cloud without Keystone says nothing.
        self.access: Any = None
        self._clients: dict[str, Any] = {}
        self._locks: dict[str, threading.Lock] = {}

    def explain(self, error: BaseException) -> str:
        """One line for any error of the SDK, without this connection's password or token."""
        return errors.describe(error, self._known_secrets())

    def clean(self, text: str) -> str:
        """Words of the cloud's as one printable line, without the password or the token."""
        return errors.clean(text, self._known_secrets())

    def _known_secrets(self) -> list[str]:
        access = getattr(self.sdk.config.get_auth(), "auth_ref", None)
        return [*self._secrets, getattr(access, "auth_token", None) or ""]

    def log_in(self) -> None:
        """Does nothing while the token is good."""
        try:
            if token := self.sdk.session.get_token():
                self._secrets.add(token)
            self.access = getattr(self.sdk.session.auth, "auth_ref", None) or self.access
        except Exception as problem:
            raise CloudError(f"cannot log in to {self.title}: {self.explain(problem)}") from None

    def in_time(self, work: Callable[[], _Result], seconds: float | None = None) -> _Result:
        """Raises CloudError after `seconds`, also if a service sends its answer drop by drop."""
        seconds = seconds or self.request_seconds * READING_FACTOR
        outcome: Future[_Result] = Future()

        def attempt() -> None:
            try:
                outcome.set_result(work())
            except BaseException as problem:
                outcome.set_exception(problem)

        thread = threading.Thread(target=attempt, daemon=True)
        thread.start()
        thread.join(min(seconds, threading.TIMEOUT_MAX))
        if not outcome.done():
            raise self._too_slow(self.title, seconds)
        return outcome.result()

    def _too_slow(self, who: str, seconds: float) -> CloudError:
        return CloudError(
            f"{who} took more than {seconds:g} seconds; `api_timeout` in clouds.yaml allows more"
        )

    def client(self, service: str) -> Any:
        """The SDK's proxy for an official service type. Raises Unavailable or CloudError."""
        with self._locks.setdefault(service, threading.Lock()):
            if service not in self._clients:
                try:
                    self._clients[service] = self._guarded(service, lambda: self._proxy(service))
                except CloudError as problem:
                    self._clients[service] = problem
        if isinstance(found := self._clients[service], CloudError):
            raise found
        return found

    def _proxy(self, service: str) -> Any:
        from openstack.proxy import Proxy

        if not self.sdk.config.has_service(service):
            raise self.unavailable(service, "is switched off in clouds.yaml")
        proxy = getattr(self.sdk, service.replace("-", "_"))
        # For a service that is absent, newer releases give a stand-in that fails when it is used.
        if not issubclass(type(proxy), Proxy):
            raise self.unavailable(service, "is not in the catalog")
        return proxy

    def endpoint_data(self, service: str) -> Any:
        """What the SDK's discovery learnt of a service, or None."""
        return self._guarded(service, self.client(service).get_endpoint_data)

    def unavailable(self, service: str, what: str) -> Unavailable:
        return Unavailable(f"the {service} service of {self.title} {what}", f"{service} {what}")

    def _guarded(self, service: str, work: Callable[[], _Result]) -> _Result:
        from keystoneauth1.exceptions import EndpointNotFound

        started = time.monotonic()
        try:
            return work()
        except CloudError:
            raise
        except EndpointNotFound:
            raise self.unavailable(service, "is not in the catalog") from None
        except Exception as problem:
            who = f"the {service} service of {self.title}"
            response = errors.response_of(problem)
            # The SDK's discovery swallows a timeout, and fails later for another reason.
            waited = response is None and time.monotonic() - started >= self.request_seconds
            if waited or errors.is_timeout(problem):
                raise self._too_slow(who, self.request_seconds) from None
            status = None if response is None else response.status_code
            if status == 401:
                self.log_in()
            what = f"answered {errors.status_words(status)}" if status else "cannot be reached"
            message = f"{who}: {self.explain(problem)}"
            raise Unavailable(message, f"{service} {what}", status) from None

    def get(
        self,
        service: str,
        path: str,
        query: Any = None,
        microversion: str | None = None,
    ) -> dict[str, Any]:
        """A JSON object. The SDK renews an expired token, and tries again after 429 and 5xx."""
        client = self.client(service)
        ask = functools.partial(
            client.get,
            path,
            params=query,
            microversion=microversion,
            raise_exc=True,
            connect_retries=0,
            status_code_retries=_RETRIES,
            retriable_status_codes=_RETRIED,
        )
        try:
            response = self._guarded(service, ask)
        except Unavailable as problem:
            # The SDK does not ask again while another thread is renewing the token.
            if problem.status != 401:
                raise
            response = self._guarded(service, ask)
        try:
            body = response.json()
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise self.unavailable(service, "gave an answer that is not a JSON object")
        return body

    def listing(
        self,
        service: str,
        path: str,
        key: str,
        query: Mapping[str, Any] | None = None,
        microversion: str | None = None,
    ) -> Iterator[Any]:
        """The members of `key` on every page.

        Only the query of a `next` link is used: behind a proxy its host is often wrong, and the
        token must go nowhere else.
        """
        asked: Any = query
        seen = set()
        while True:
            page = self.get(service, path, asked, microversion)
            if not isinstance(page.get(key), list):
                raise self.unavailable(service, f"gave an answer without `{key}`")
            yield from page[key]
            if not (following := _next_query(page)):
                return
            if following in seen:
                raise self.unavailable(service, "gave pages that never end")
            seen.add(following)
            # Octavia's links leave out the filters.
            asked = {**(query or {}), **parse_qs(following, keep_blank_values=True)}


def _next_query(page: Mapping[str, Any]) -> str:
    """Glance gives `next`; the others give a list under `links` or `THINGS_links`."""
    if isinstance(page.get("next"), str):
        return str(urlsplit(page["next"]).query)
    for key, links in page.items():
        if key.endswith("links") and isinstance(links, list):
            for link in links:
                if isinstance(link, dict) and link.get("rel") == "next":
                    return urlsplit(str(link.get("href"))).query
    return ""
