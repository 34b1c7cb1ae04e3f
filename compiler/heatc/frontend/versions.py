"""The template versions that Heat knows, and what each may hold."""

from __future__ import annotations

import functools
from collections.abc import Mapping

from heatc import lean

HOT_KEY = "heat_template_version"
AWS_KEY = "AWSTemplateFormatVersion"
HEAT_CFN_KEY = "HeatTemplateFormatVersion"
VERSION_KEYS = (HOT_KEY, AWS_KEY, HEAT_CFN_KEY)

NEWTON, OCATA, PIKE, QUEENS, WALLABY = (
    "2016-10-14",
    "2017-02-24",
    "2017-09-01",
    "2018-03-02",
    "2021-04-16",
)
_OLDER = ("2013-05-23", "2014-10-16", "2015-04-30", "2015-10-15", "2016-04-08")
_NAMED = {
    "newton": NEWTON,
    "ocata": OCATA,
    "pike": PIKE,
    "queens": QUEENS,
    "rocky": "2018-08-31",
    "wallaby": WALLABY,
}
# What may be written under each version key, and the date that it stands for.
VERSIONS: Mapping[str, Mapping[str, str]] = {
    HOT_KEY: {date: date for date in (*_OLDER, *_NAMED.values())} | _NAMED,
    AWS_KEY: {"2010-09-09": "2010-09-09"},
    HEAT_CFN_KEY: {"2012-12-12": "2012-12-12"},
}


@lean.dataclass(frozen=True)
class Version:
    key: str
    date: str

    @property
    def is_hot(self) -> bool:
        return self.key == HOT_KEY

    @property
    def has_conditions(self) -> bool:
        return self.key == AWS_KEY or self.since(NEWTON)

    def since(self, date: str) -> bool:
        return self.is_hot and self.date >= date

    def word(self, hot_name: str) -> str:
        """A key of the template's structure, as this version spells it."""
        return hot_name if self.is_hot else cfn_word(hot_name)


@functools.cache
def cfn_word(hot_name: str) -> str:
    return hot_name.title().replace("_", "")
