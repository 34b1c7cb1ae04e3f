"""Keeping secrets out of results, and out of messages that others wrote."""

from __future__ import annotations

import json
import re
import threading
from collections.abc import Iterator

from heatc.diagnostics.wording import MASK
from heatc.ir.values import Data, PartList, PartMap, Unknown, Value

# Shorter text turns up by chance in ids and addresses.
_SHORTEST_RECOGNISED = 4


def masked(value: Value) -> Data:
    """The value as it may be shown."""
    if not isinstance(value, (Unknown, PartList, PartMap)):
        return value
    if isinstance(value, Unknown):
        return MASK if value.secret else value.witness
    if isinstance(value, list):
        return [masked(item) for item in value]
    return {key: masked(item) for key, item in value.items()}


class Secrets:
    """Every secret that a run has met. A cloud's error may quote the request that it refuses."""

    def __init__(self) -> None:
        # Most runs have no message to scrub, so secrets are taken apart only when one comes.
        self._whole: list[Data] = []
        self._seen: dict[int, Data] = {}
        self._spellings: set[str] = set()
        self._source_texts: set[str] = set()
        self._scrubbing = threading.Lock()

    def add(self, data: Data) -> None:
        self._whole.append(data)

    def add_source(self, data: Data) -> None:
        """A secret as it enters the run, and not one that is made of others. Its keys count too."""
        texts = {text for text in _texts_in(data) if len(text) >= _SHORTEST_RECOGNISED}
        self._source_texts |= texts
        self._whole += [data, *texts]

    def shows_through(self, answer: Data) -> bool:
        """Whether an answer of the cloud holds the text of a secret that entered the run."""
        if not self._source_texts:
            return False
        text = "\0".join(_texts_in(answer))
        # A copy, as a driver's thread may ask while more are added.
        return any(secret in text for secret in self._source_texts.copy())

    def scrub(self, message: str) -> str:
        with self._scrubbing:
            while self._whole:
                self._take_apart(self._whole.pop())
            found = [one for one in self._spellings if one in message]
        found.sort(key=len, reverse=True)
        return re.sub("|".join(map(re.escape, found)), MASK, message) if found else message

    def _take_apart(self, data: Data) -> None:
        if isinstance(data, (list, dict)):
            if id(data) not in self._seen:
                self._seen[id(data)] = data
                self._whole += data.values() if isinstance(data, dict) else data
        elif isinstance(data, str) and data.strip():
            quoted = (repr(data), json.dumps(data), json.dumps(data, ensure_ascii=False))
            self._spellings.update((data.strip(), *(text[1:-1] for text in quoted)))
        elif type(data) in (int, float):
            self._spellings.add(str(data))


def _texts_in(data: Data) -> Iterator[str]:
    """Each string, key and number, at any depth. Parts that are shared are gone through once."""
    waiting, seen = [data], set()
    while waiting:
        found = waiting.pop()
        if isinstance(found, str) or type(found) in (int, float):
            yield str(found).strip()
        elif isinstance(found, (list, dict)) and id(found) not in seen:
            seen.add(id(found))
            waiting += [*found, *found.values()] if isinstance(found, dict) else found
