"""Calls to the services: how many at once, which are repeated, and for how long to wait."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from heatc.deploy.errors import DeployError, Interrupted, Refused, Unfinished

if TYPE_CHECKING:
    from openstack.connection import Connection
    from requests import Response

T = TypeVar("T")
Version = tuple[int, int]


@attrs.frozen
class Patience:
    """The bounds of a run. Times are in seconds; docs/applying.md lists them for users."""

    calls_in_flight: int = 10
    attempts: int = 8
    first_pause: float = 0.25
    longest_pause: float = 4
    longest_retry_after: float = 120
    one_call: float = 120
    one_wait: float = 1800
    # How long after a killed run one of its calls may still take effect.
    settling: float = 30


@attrs.frozen
class Service:
    title: str
    type: str
    # The part of the path that the catalog's address may lack.
    version_path: str
    # For a service with microversions: its name in their header, and the newest that was tried.
    header_name: str = ""
    newest: Version = (0, 0)


NEUTRON = Service("Neutron", "network", "v2.0")
NOVA = Service("Nova", "compute", "v2.1", "compute", (2, 100))
CINDER = Service("Cinder", "block-storage", "v3", "volume", (3, 71))
GLANCE = Service("Glance", "image", "v2")
OCTAVIA = Service("Octavia", "load-balancer", "v2")
KEYSTONE = Service("Keystone", "identity", "v3")

_VERSION_IN_PATH = re.compile(r"/v\d+(\.\d+)?(?=/|$)")
# Nova quotes user data that it refuses, in base64, where no secret in it would be recognised.
_ENCODED = re.compile(r"[A-Za-z0-9+/]{200,}=*")


class Client:
    """Any thread may call it. Each method may raise DeployError."""

    def __init__(
        self,
        connection: Connection,
        patience: Patience | None = None,
        *,
        clean: Callable[[str], str] = str,
    ) -> None:
        """`clean` takes the login's secrets out of what a service says."""
        self._clean = clean
        self.patience = patience or Patience()
        # Once this is set, calls under way finish and no other begins.
        self.stop = threading.Event()
        self._config, self._session = connection.config, connection.session
        self._in_flight = threading.Semaphore(self.patience.calls_in_flight)
        self._remembered: dict[object, Any] = {}
        self._locks: dict[object, threading.RLock] = {}

    def lock(self, key: object) -> threading.RLock:
        """For work on one thing that two threads must not do at once."""
        return self._locks.setdefault(key, threading.RLock())

    def remember(self, key: object, ask: Callable[[], T]) -> T:
        """What is asked only once in a run."""
        with self.lock(key):
            if key not in self._remembered:
                self._remembered[key] = ask()
            found: T = self._remembered[key]
            return found

    @property
    def project_id(self) -> str:
        return self.place()["project"]

    def place(self) -> dict[str, str]:
        """What tells this cloud and project from others, under whichever address."""

        def ask() -> dict[str, str]:
            auth: Any = self._session.auth
            if not hasattr(auth, "get_access"):
                raise DeployError("a deploy needs a login through Keystone, to know its project")
            access = auth.get_access(self._session)
            services = access.service_catalog.catalog or []
            identity = [one.get("id", "") for one in services if one["type"] == KEYSTONE.type]
            return {
                "cloud": "".join(identity[:1]),
                "region": self._config.get_region_name() or "",
                "project": access.project_id or "",
            }

        return self.remember("place", lambda: self._repeat(lambda: self._reach(KEYSTONE, ask)))

    def address(self, service: Service) -> str:
        """From the catalog alone. A failed discovery would give a wrong address, at which
        everything seems to have been deleted."""

        def ask() -> str:
            self.place()
            listed = self._config.get_endpoint(service.type) or self._session.get_endpoint(
                service_type=service.type,
                interface=self._config.get_interface(service.type),
                region_name=self._config.get_region_name(service.type) or None,
            )
            url = str(listed).rstrip("/")
            return url if _VERSION_IN_PATH.search(url) else f"{url}/{service.version_path}"

        return self.remember(service, lambda: self._reach(service, ask))

    def microversion(self, service: Service) -> Version:
        """The newest that both sides know, as Heat takes it."""

        def ask() -> Version:
            url = self.address(service)
            root = url[: list(_VERSION_IN_PATH.finditer(url))[-1].end()] + "/"
            answer = self._repeat(lambda: self._send(service, "GET", root))
            for offered in answer.get("versions") or [answer["version"]]:
                if offered.get("version"):
                    major, minor = map(int, offered["version"].split("."))
                    return min((major, minor), service.newest)
            raise DeployError(f"{service.title} has no microversions, and is too old for heatc")

        return self.remember(("microversion", service), ask)

    def call(
        self,
        service: Service,
        method: str,
        path: str,
        body: object = None,
        *,
        query: Mapping[str, Any] | None = None,
        at_most: Version | None = None,
        repeatable: bool | None = None,
    ) -> Any:
        """The answer's JSON. A call that is not `repeatable`, as POST is not by default, raises
        Unfinished if it is not known whether it took effect."""
        url, headers = f"{self.address(service)}/{path}", {}
        if service.header_name:
            major, minor = min(self.microversion(service), at_most or service.newest)
            headers["OpenStack-API-Version"] = f"{service.header_name} {major}.{minor}"

        def send() -> Any:
            return self._send(service, method, url, json=body, params=query, headers=headers)

        return self._repeat(send, method != "POST" if repeatable is None else repeatable)

    def get(self, service: Service, path: str, **options: Any) -> Any:
        """None if there is no such thing."""
        return self.unless_gone(service, "GET", path, **options)

    def unless_gone(self, service: Service, method: str, path: str, *body: Any, **more: Any) -> Any:
        try:
            return self.call(service, method, path, *body, **more)
        except Refused as refusal:
            if refusal.status != 404:
                raise
            return None

    def bring_about(self, is_done: Callable[[], object], act: Callable[[], object]) -> None:
        """For an action whose effect can be seen, and which is refused if it is asked for twice."""
        for left, pause in self.attempts():
            if is_done():
                return
            try:
                act()
                return
            except Interrupted:
                raise
            except Refused:
                if is_done():
                    return
                raise
            except Unfinished:
                if not left:
                    raise
            self.pause(pause)

    def wait(self, ask: Callable[[], T | None], what: str, seconds: float | None = None) -> T:
        """Asks until the answer is neither None nor False."""
        limit = self.patience.one_wait if seconds is None else seconds
        found = self.watch(ask, limit)
        if found is None:
            raise Unfinished(f"waited {limit:.0f} seconds in vain for {what}")
        return found

    def watch(self, ask: Callable[[], T | None], seconds: float) -> T | None:
        start = time.monotonic()
        while (found := ask()) is None or found is False:
            waited = time.monotonic() - start
            if waited >= seconds:
                return None
            # The longer it has taken, the less a short delay matters.
            self.pause(
                min(max(waited / 10, self.patience.first_pause), self.patience.longest_pause)
            )
        return found

    def attempts(self) -> Iterator[tuple[int, float]]:
        """For each attempt: how many come after it, and how long to pause before the next."""
        bounds = self.patience
        for number in range(bounds.attempts):
            yield (
                bounds.attempts - number - 1,
                min(bounds.first_pause * 2**number, bounds.longest_pause),
            )

    def pause(self, seconds: float) -> None:
        if self.stop.wait(seconds):
            raise Interrupted

    def _repeat(self, send: Callable[[], T], repeatable: bool = True) -> T:
        for left, pause in self.attempts():
            try:
                return send()
            except _Busy as busy:
                if not left or busy.retry_after > self.patience.longest_retry_after:
                    raise busy.problem from None
                if isinstance(busy.problem, Unfinished) and not repeatable:
                    # Not `pause`: Interrupted would tell the caller that nothing was sent.
                    self.stop.wait(busy.retry_after)
                    raise busy.problem from None
                self.pause(max(pause, busy.retry_after))
        raise AssertionError("the last attempt returns or raises")

    def _send(self, service: Service, method: str, url: str, **options: Any) -> Any:
        with self._in_flight:
            if self.stop.is_set():
                raise Interrupted
            response: Response = self._reach(
                service,
                lambda: self._session.request(
                    url,
                    method,
                    raise_exc=False,
                    connect_retries=0,
                    status_code_retries=0,
                    timeout=self.patience.one_call,
                    log=False,
                    **options,
                ),
            )
        status = response.status_code
        if status >= 400:
            said = f"{service.title} answered {status}: {self._clean(_reason(response))}"
            # The SDK does not ask again after a 401 while another thread is renewing the token.
            if status in (401, 429):
                raise _Busy(Refused(said, status), response)
            if status >= 500 and status != 501:
                raise _Busy(Unfinished(said), response)
            raise Refused(said, status)
        try:
            return response.json() if response.content else {}
        except ValueError:
            raise _Busy(Unfinished(f"{service.title}'s answer is not JSON")) from None

    def _reach(self, service: Service, ask: Callable[[], T]) -> T:
        """Puts the errors of openstacksdk's session, which also logs in, in this module's terms."""
        from keystoneauth1 import exceptions

        try:
            return ask()
        except exceptions.EndpointNotFound:
            raise Refused(f"the cloud's catalog has no {service.title}", 0) from None
        except exceptions.HttpError as problem:
            said = f"Keystone answered {problem.http_status} to the login"
            if problem.http_status == 429 or (problem.http_status or 0) >= 500:
                raise _Busy(Unfinished(said), problem.response) from None
            raise Refused(said, 401) from None
        except exceptions.SSLError:
            raise Unfinished(f"the secure connection to {service.title} failed") from None
        except (exceptions.ConnectionError, exceptions.DiscoveryFailure):
            raise _Busy(
                Unfinished(f"{service.title} cannot be reached, or gave no answer")
            ) from None
        except exceptions.ClientException as problem:
            raise Refused(f"cannot log in: {self._clean(str(problem))}", 401) from None


class _Busy(Exception):
    """A call that may go better another time."""

    def __init__(self, problem: DeployError, response: Response | None = None) -> None:
        from urllib3.exceptions import InvalidHeader
        from urllib3.util import Retry

        self.problem = problem
        header = "0" if response is None else response.headers.get("Retry-After", "0")
        try:
            self.retry_after = Retry().parse_retry_after(header)
        except InvalidHeader:
            self.retry_after = 0


def _reason(response: Response) -> str:
    """Each service wraps its message in a map with a key of its own."""
    try:
        body = response.json()
    except ValueError:
        body = None
    if isinstance(body, dict):
        for holder in (body, *body.values()):
            if isinstance(holder, dict):
                if message := holder.get("message") or holder.get("faultstring"):
                    return _ENCODED.sub("...", " ".join(str(message).split()))
    return str(response.reason)
