"""Which of heatc's codes stand for each rule of cfn-lint, from `data/cfn_lint/`.

A row is `E3510: {codes: [...]}`, perhaps with a `note`, or `E0002: {none: reason}`. Several files
may each give codes for one rule.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import yaml


class Counterpart(NamedTuple):
    codes: tuple[str, ...] = ()
    # Why there are no codes, or where they differ from the rule.
    note: str = ""


@functools.cache
def counterparts() -> Mapping[str, Counterpart]:
    found: dict[str, Counterpart] = {}
    for path in sorted((Path(__file__).with_name("data") / "cfn_lint").glob("*.yaml")):
        for rule, row in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader).items():
            earlier = found.get(rule, Counterpart())
            codes = tuple(dict.fromkeys([*earlier.codes, *row.get("codes", ())]))
            notes = filter(None, (earlier.note, row.get("note"), row.get("none")))
            found[rule] = Counterpart(codes, "; ".join(notes))
    return dict(sorted(found.items()))
