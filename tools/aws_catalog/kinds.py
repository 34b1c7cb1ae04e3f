"""Which kinds of id a string property takes, from its name, format and pattern."""

import re

import attrs

from aws_catalog import patterns
from aws_catalog.providers import Schema

ANY_ARN = "*.Arn"

_MENTIONS_ARN = re.compile(r"\barns?\b", re.IGNORECASE)
_MENTIONS_OTHER_FORM = re.compile(r"(?<!resource )\b(names?|ids?|alias)\b", re.IGNORECASE)


@attrs.frozen
class KindRules:
    """The `formats` and `names` sections of the overlay."""

    formats: dict[str, Schema]
    names: dict[str, list[str]]

    def taken_by(self, name: str, node: Schema) -> list[str]:
        """The kinds that the property accepts; empty where no kind is certain to be refused."""
        kinds = self.names.get(name) or self._by_format(name, node)
        pattern = node.get("pattern", "")
        arns = [kind for kind in kinds if kind.endswith(".Arn")]
        if patterns.demands_arn(pattern):
            return arns or [ANY_ARN]
        # Formats are assigned by a property's name, so its description has the last word.
        about = f"{node.get('description', '')} {pattern}"
        if arns == kinds and _MENTIONS_OTHER_FORM.search(about):
            return []
        return [] if not arns and _MENTIONS_ARN.search(about) else kinds

    def given_by(self, name: str) -> str | None:
        """The kind of an attribute whose name, such as `VpcId`, leaves no doubt."""
        kinds = self.names.get(name, ())
        return kinds[0] if len(kinds) == 1 else None

    def _by_format(self, name: str, node: Schema) -> list[str]:
        alternatives = [node] if "format" in node else node.get("anyOf", ())
        kinds = set()
        for alternative in alternatives:
            rule = self.formats.get(alternative.get("format"))
            # A format on a shared definition reaches properties that it was not meant for.
            if not rule or not re.search(rule["named"], name, re.IGNORECASE):
                return []
            kinds.update(rule["kinds"])
        return sorted(kinds)
