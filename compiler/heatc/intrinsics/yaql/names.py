"""The names that the library knows, from the table that `tools/generate_yaql_names.py` writes."""

from __future__ import annotations

import functools
import json
from pathlib import Path
from typing import Any


@functools.cache
def _table() -> Any:
    return json.loads(Path(__file__).with_name("names.json").read_text("utf-8"))


@functools.cache
def known(is_method: bool) -> dict[str, list[str]]:
    """Each name, with the positions and keywords of its lazy arguments (`*` for all)."""
    section = _table()["methods" if is_method else "functions"]
    return {name: lazy.split() for name, lazy in section.items()}


def takes_null(method: str) -> bool:
    return method in _table()["methods_of_null"]
