"""What the readers of a snapshot's parts share."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from heatc.catalog.snapshot import Quota
from heatc.cloud.connection import Cloud

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# The pool of a `requests` session keeps ten connections to a host.
_AT_ONCE = 8


class Reading:
    """One reading of a cloud, in which a part that another needs is still read only once."""

    def __init__(self, cloud: Cloud, project_id: str) -> None:
        self.cloud = cloud
        self.project_id = project_id
        self._locks: dict[object, threading.Lock] = {}
        self._results: dict[object, Any] = {}

    def once(self, read: Callable[[Reading], _Result]) -> _Result:
        with self._locks.setdefault(read, threading.Lock()):
            if read not in self._results:
                self._results[read] = read(self)
        result: _Result = self._results[read]
        return result


def side_by_side(
    work: Callable[[_Item], _Result], items: Iterable[_Item], at_once: int = _AT_ONCE
) -> list[_Result]:
    """The results in order. After a failure, what has not started is dropped."""
    pool = ThreadPoolExecutor(at_once)
    try:
        results = list(pool.map(work, items))
    except BaseException:
        pool.shutdown(wait=False, cancel_futures=True)
        raise
    pool.shutdown()
    return results


def named(item: Mapping[str, Any]) -> dict[str, str]:
    return {"name": item.get("name") or "", "id": item["id"]}


def quotas_in(details: Mapping[str, Any], used: str) -> dict[str, Quota]:
    """Nova, Cinder and Neutron give the same table, but for the word for what is `used`."""
    return {
        name: Quota(max(int(entry["limit"]), -1), int(entry[used]) + int(entry.get("reserved", 0)))
        for name, entry in details.items()
        if isinstance(entry, dict)
    }


def zones(cloud: Cloud, service: str) -> tuple[str, ...]:
    found = cloud.listing(service, "/os-availability-zone", "availabilityZoneInfo")
    return tuple({zone["zoneName"] for zone in found})


def microversions(cloud: Cloud, service: str) -> tuple[Any, Any]:
    """The lowest and the highest, each a pair of numbers, or None."""
    data = cloud.endpoint_data(service)
    return (data.min_microversion, data.max_microversion) if data else (None, None)
