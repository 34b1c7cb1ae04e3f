"""AWS's regions, and the types that each lacks. `tools/generate_aws_regions.py` writes the list."""

from __future__ import annotations

import functools
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("data") / "aws_regions.json"


class Regions(NamedTuple):
    # The day on which the list was true. Regions and their types are added all the time.
    date: str
    # The partition of each region.
    partitions: Mapping[str, str]
    # The regions whose types are known.
    surveyed: Sequence[str]
    # For each type, those of them that lack it, as the bits of a hexadecimal number.
    lacking: Mapping[str, str]

    def lacks(self, region: str, type_name: str) -> bool:
        if region not in self.surveyed or type_name not in self.lacking:
            return False
        return bool(int(self.lacking[type_name], 16) >> self.surveyed.index(region) & 1)


@functools.cache
def regions() -> Regions:
    return Regions(**json.loads(FILE.read_bytes()))
