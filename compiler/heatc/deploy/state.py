"""The state file: one stack's records in SQLite. docs/applying.md has its format."""

from __future__ import annotations

import json
import os
import re
import secrets
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import attrs
from attrs import validators

from heatc.deploy.errors import DeployError

FORMAT_VERSION = 1
# "heat" in ASCII. It tells a state file from any other database.
_APPLICATION_ID = 0x68656174
_TABLES = (
    "CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT, checksum INTEGER)",
    "CREATE TABLE records (key INTEGER PRIMARY KEY AUTOINCREMENT, record TEXT, checksum INTEGER)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
STACK_NAME = re.compile(r"[a-zA-Z][a-zA-Z0-9_.-]{0,199}")
BAD_NAME = "a stack's name starts with a letter, and has at most 200 letters, digits and `_.-`"
# A record that is `making` or `failed` has never been whole.
STATUSES = ("making", "failed", "made", "updating", "replacing", "replaced", "deleting")


def _typed(kinds: type | tuple[type, ...], **options: Any) -> Any:
    return attrs.field(validator=validators.instance_of(kinds), **options)


def _optional_text() -> Any:
    return _typed((str, type(None)), default=None)


def _list_of(kind: type) -> Any:
    each = validators.deep_iterable(validators.instance_of(kind), validators.instance_of(list))
    return attrs.field(factory=list, validator=each)


@attrs.define(kw_only=True)
class Part:
    """One thing in the cloud that a record has made, or was about to. Without `id`, it is not
    known whether the call got through, and the other fields say how to find out."""

    collection: str = _typed(str, default="")
    id: str | None = _optional_text()
    # The filter for the listing, and what the thing's own fields hold, plainly or as digests.
    query: dict[str, Any] = _typed(dict, factory=dict)
    fields: dict[str, Any] = _typed(dict, factory=dict)
    digests: dict[str, str] = _typed(dict, factory=dict)
    # For a thing that can carry no mark: the ids of the like ones that were there before.
    besides: list[str] = _list_of(str)
    # Set if a call was given up for lost, and so may yet have made a second one.
    doubtful: bool = _typed(bool, default=False)


@attrs.define(kw_only=True, eq=False)
class Record:
    """A resource or a stack. One that is being replaced has two records for a while."""

    key: int = _typed(int, default=0)
    # The key of the stack that holds it, or 0 for the root.
    parent: int = _typed(int)
    address: str = _typed(str)
    kind: str = attrs.field(validator=validators.in_(("resource", "external", "stack")))
    type: str = _typed(str)
    status: str = attrs.field(default="making", validator=validators.in_(STATUSES))
    # While it is `deleting`, the status to go back to if it turns out to be still there.
    earlier_status: str = attrs.field(default="", validator=validators.in_(("", *STATUSES)))
    token: str = _typed(str, factory=lambda: secrets.token_hex(6))
    # The name for something that the template does not name.
    generated_name: str = _typed(str, default="")
    # What `get_resource` gives.
    ref: str | None = _optional_text()
    # Set if that holds a hidden input. An external one is not needed, so `ref` is then its digest.
    hides_ref: bool = _typed(bool, default=False)
    # What it was made from, with a digest in place of each secret.
    properties: dict[str, Any] = _typed(dict, factory=dict)
    metadata: Any = None
    immutable: dict[str, Any] = _typed(dict, factory=dict)
    policies: dict[str, Any] = _typed(dict, factory=dict)
    depends_on: list[str] = _list_of(str)
    # The properties that an update which did not finish may have changed.
    touched: list[str] = _list_of(str)
    # The keys of the records that must outlive it.
    needs: list[int] = _list_of(int)
    parts: dict[str, Part] = attrs.Factory(dict)
    # Whatever else its type must remember.
    notes: dict[str, Any] = _typed(dict, factory=dict)

    @property
    def was_never_whole(self) -> bool:
        return self.status in ("making", "failed")


def _stored(data: Any) -> tuple[str, int]:
    """SQLite does not notice a changed byte, and a changed id might delete the wrong thing."""
    text = json.dumps(data)
    return text, zlib.crc32(text.encode())


def _loaded(text: str, checksum: int) -> Any:
    if zlib.crc32(text.encode()) != checksum:
        raise ValueError("the checksum does not match")
    return json.loads(text)


class State:
    """Holds the file's lock until it is closed. Any thread may call it. Raises DeployError."""

    def __init__(self, path: str, name: str) -> None:
        if not STACK_NAME.fullmatch(name):
            raise DeployError(BAD_NAME)
        self.path, self.name = path, name
        self.records: dict[int, Record] = {}
        self.facts: dict[str, Any] = {}
        self._lock, self._is_open = threading.Lock(), True
        if not os.path.exists(path):
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        if not os.path.isfile(path):
            raise DeployError(f"cannot use `{path}` as a state file, as it is no plain file")
        # No call of an earlier run began much later than this.
        self.last_written = os.path.getmtime(path)
        with self._errors():
            self._database = sqlite3.connect(
                path, timeout=0, isolation_level=None, check_same_thread=False
            )
        try:
            with self._errors():
                self._open()
        except DeployError:
            self._database.close()
            raise

    def __enter__(self) -> State:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """A stack with nothing in it leaves no file."""
        was_open, self._is_open = self._is_open, False
        if was_open and not self.records:
            # While the lock is still held. Windows refuses that, and keeps the empty state.
            with suppress(OSError):
                os.remove(self.path)
        self._database.close()

    def tie_to(self, place: dict[str, str]) -> None:
        """Ids mean nothing in another cloud or project, so records stay in their own."""
        before = self.facts.get("place", place)
        if self.records and before != place:
            differing = next(name for name in place if before.get(name) != place[name])
            raise DeployError(
                f"`{self.path}` belongs to another {differing}: `{before.get(differing)}`, "
                f"where this login has `{place[differing]}`"
            )
        self.set_fact("place", place)

    def set_fact(self, name: str, value: Any) -> None:
        if self.facts.get(name) != value:
            self._write("REPLACE INTO facts VALUES (?, ?, ?)", name, *_stored(value))
            self.facts[name] = value

    def save(self, record: Record) -> None:
        """The record is on the disk when this returns."""
        fields = attrs.asdict(record)
        key = fields.pop("key") or None
        record.key = self._write("REPLACE INTO records VALUES (?, ?, ?)", key, *_stored(fields))
        self.records[record.key] = record

    def forget(self, record: Record) -> None:
        self._write("DELETE FROM records WHERE key = ?", record.key)
        self.records.pop(record.key, None)

    def _write(self, statement: str, *values: object) -> int:
        with self._lock, self._errors():
            return self._database.execute(statement, values).lastrowid or 0

    def _open(self) -> None:
        run = self._database.execute
        # The lock that the first transaction takes is then kept, and ends with the process.
        run("PRAGMA locking_mode = EXCLUSIVE")
        run("PRAGMA secure_delete = ON")
        run("BEGIN EXCLUSIVE")
        if not run("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            for statement in _TABLES:
                run(statement)
        if run("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise DeployError(f"`{self.path}` is a database, but not a state file of heatc")
        if (version := run("PRAGMA user_version").fetchone()[0]) > FORMAT_VERSION:
            raise DeployError(
                f"`{self.path}` has format version {version}, and this heatc reads up to "
                f"{FORMAT_VERSION}; upgrade heatc"
            )
        os.chmod(self.path, 0o600)
        run("COMMIT")
        try:
            self._load()
        except (TypeError, ValueError, KeyError, AttributeError, RecursionError):
            raise DeployError(f"`{self.path}` is damaged: a record cannot be read") from None
        if self.records and self.facts.get("name") != self.name:
            raise DeployError(
                f"`{self.path}` holds the stack `{self.facts.get('name')}`, not `{self.name}`; "
                "give each stack a state file of its own"
            )
        # If a tool has turned on write-ahead logging, its log would outlive the removed file.
        run("PRAGMA journal_mode = DELETE")
        self.set_fact("name", self.name)
        self.set_fact("salt", self.facts.get("salt") or secrets.token_hex(16))

    def _load(self) -> None:
        run = self._database.execute
        self.facts = {name: _loaded(*row) for name, *row in run("SELECT * FROM facts")}
        for name, kind in (("place", dict), ("outputs", dict), ("salt", str), ("cloud", str)):
            if not isinstance(self.facts.get(name, kind()), kind):
                raise TypeError(name)
        for key, *row in run("SELECT * FROM records ORDER BY key").fetchall():
            fields = _loaded(*row)
            parts = {name: Part(**part) for name, part in fields.pop("parts").items()}
            record = Record(key=key, parts=parts, **fields)
            if key <= 0 or (record.parent and record.parent not in self.records):
                raise KeyError(record.parent)
            self.records[key] = record

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as problem:
            if getattr(problem, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise DeployError(f"`{self.path}` is in use by another run of heatc") from None
            raise DeployError(f"cannot use `{self.path}` as a state file: {problem}") from None
