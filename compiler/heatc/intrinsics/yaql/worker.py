"""The program that `library.py` starts: pickled requests come in, and pickled answers go out.

It imports nothing of heatc, to start quickly. The process is its own, so it replaces the library's
two limit checks with ones that measure, and watches every call.
"""

from __future__ import annotations

import collections.abc
import contextlib
import datetime
import math
import pickle
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from typing import Any

_MOST_MEMORY = 1 << 30
# Python refuses to write an integer of more than 4300 digits.
_MOST_BITS = 14_000
_UNSETTLED = frozenset({"now", "localtz", "random", "characters"})
_MESSAGES = {
    "KeyError": "the map has no such key",
    "IndexError": "the index is out of range",
    "StopIteration": "a list has too few or too many items",
    "ZeroDivisionError": "the expression divides by zero",
    "AssertionError": "an `assert` in the expression fails",
    "NoMatchingMethodException": "a method cannot take the values that it is given",
    "NoMatchingFunctionException": "a function or operator cannot take the values that it is given",
    "NoMethodRegisteredException": "the expression calls a method that yaql does not have",
    "NoFunctionRegisteredException": "yaql has no such function, or the value no such property",
}


class Stop(BaseException):
    """Carries an answer. It is no Exception, because the library swallows some of those."""


class WatchedSet(frozenset[Any]):
    """A set that ends the evaluation when its order is about to show."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        if len(self) > 1:
            raise Stop("undecided")
        return super().__iter__()

    def __repr__(self) -> str:
        return repr(frozenset(iter(self)))


class Evaluator:
    def __init__(self) -> None:
        import yaql
        from yaql.language import runner, utils

        self.engine = yaql.YaqlFactory().create()
        self.context = yaql.create_context()
        self.library_call = runner.call
        runner.call = self.call
        utils.limit_iterable = self.count
        utils.limit_memory_usage = self.weigh
        self.final = False
        self.most_items = self.longest = self.bytes = self.size = 0

    def answer(self, expression: str, data: Any, most_items: int, final: bool) -> tuple[Any, ...]:
        self.most_items, self.final = most_items, final
        self.longest = self.bytes = self.size = 0
        try:
            statement = self.engine(expression)
            result = statement.evaluate({"data": data}, self.context.create_child_context())
            return "value", self.plain(result), self.longest, self.bytes
        except Stop as stop:
            return stop.args
        except (MemoryError, RecursionError):
            return "too large", "value_size"
        except Exception as error:
            name = type(error).__name__
            message = _MESSAGES.get(name, f"the expression fails with a {name}")
            return "failed", message, str(error)[:300]

    def call(self, name: Any, context: Any, args: Any, *rest: Any) -> Any:
        if self.final:
            return self.library_call(name, context, args, *rest)
        called = str(name).rstrip("_")
        # With fewer than three arguments `datetime` may parse a text, and fill it in from today.
        if called in _UNSETTLED or (called == "datetime" and len(args) < 3):
            raise Stop("undecided")
        result = self.library_call(name, context, args, *rest)
        # Python writes an object's address into the text of an iterator or a context.
        if called == "str" and " at 0x" in result:
            raise Stop("undecided")
        return WatchedSet(result) if type(result) is frozenset else result

    def count(self, items: Iterable[Any], engine: Any) -> Iterable[Any]:
        kinds = (collections.abc.Sequence, collections.abc.Mapping, collections.abc.Set)
        if isinstance(items, kinds):
            self.longest = max(self.longest, len(items))
            return items
        return self.count_lazily(items)

    def count_lazily(self, items: Iterable[Any]) -> Iterator[Any]:
        for count, item in enumerate(items, 1):
            self.longest = max(self.longest, count)
            if count > self.most_items:
                raise Stop("too large", "value_size")
            yield item

    def weigh(self, engine: Any, *parts: tuple[int, Any]) -> None:
        total = 0
        for times, value in parts:
            if isinstance(value, Iterator):
                # This may be `count_lazily`, which is larger than what it replaces.
                continue
            total += times * sys.getsizeof(value, 0)
            self.bytes = max(self.bytes, total)
            # The library asks before it repeats a string or a list.
            if times > 1 and times * len(value) > self.most_items:
                raise Stop("too large", "value_size")

    def plain(self, value: Any) -> Any:
        self.size += len(value) if isinstance(value, str) else 1
        too_long = isinstance(value, int) and value.bit_length() > _MOST_BITS
        if too_long or self.size > self.most_items:
            raise Stop("too large", "value_size")
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, dict):
            return {self.plain_key(key): self.plain(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.plain(item) for item in value]
        if isinstance(value, set) and (self.final or len(value) < 2):
            return [self.plain(item) for item in value]
        if not self.final:
            raise Stop("undecided")
        if isinstance(value, datetime.datetime):
            # As Heat's JSON encoder writes it.
            return value.strftime("%Y-%m-%dT%H:%M:%S.%f")
        raise Stop("failed", "the result is not JSON data", f"it holds a {type(value).__name__}")

    def plain_key(self, key: Any) -> Any:
        return key if isinstance(key, str) else self.plain(key)


def _cap_memory() -> None:
    # Not every system has this limit, and a lower one may be in force already.
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


def _die_after(seconds: int) -> None:
    """End a runaway expression even if the parent, which would do it sooner, is gone."""
    if hasattr(signal, "alarm"):
        signal.alarm(seconds)


def main() -> None:
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    _cap_memory()
    try:
        evaluator = Evaluator()
    except ImportError as error:
        print(error)
        return
    answers.write(b"ready\n")
    answers.flush()
    while requests.peek(1):  # type: ignore[union-attr]
        expression, data, seconds, most_items, final = pickle.load(requests)
        _die_after(math.ceil(min(max(seconds, 0), 86_400)) + 2)
        started = time.process_time()
        answer = evaluator.answer(expression, data, most_items, final)
        answers.write(pickle.dumps((answer, time.process_time() - started)))
        answers.flush()
        _die_after(0)


if __name__ == "__main__":
    main()
