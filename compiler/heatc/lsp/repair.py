"""Making half-typed YAML or JSON parse, by changing as few lines as possible and moving none."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from heatc.diagnostics.span import SourceFile
from heatc.frontend.hidden_text import may_hide
from heatc.limits import Limits
from heatc.lsp.text import is_json, source_lines
from heatc.source.parsing import Reading, parse
from heatc.source.tree import Document, SourceError

_MOST_FAULTS = 8
# How many characters may be parsed in all, so that a hopeless file costs little.
_MOST_CHARACTERS = 4_000_000
_LINES_BEFORE = 3
_TOKEN = re.compile(
    r"""(?<![^\s\[{,:])(?:"(?:[^"\\]|\\.)*+(?P<double>")?|'(?:[^']|'')*+(?P<single>')?|#.*)"""
    r"|[\[\]{}]"
)
_KEY = re.compile(r"""\s*(?:- +)*(?:"[^"]*"|'[^']*'|[^\s#\[{"'][^#]*?):(?=\s|$)""")
_LAST_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*(?:[\]}]|\Z))')
_JINJA = re.compile(r"\{[%#]")

# New texts for some lines, which count from 0 here.
_Attempt = dict[int, str]


class Repair(NamedTuple):
    document: Document
    # The lines that were changed, from 1, each as it was written.
    changed: dict[int, str]


class _Fault(NamedTuple):
    line: int
    # Where the quotes, the brackets or the key began that the parser was reading.
    opened: int


def repair(file: SourceFile, reading: Reading, limits: Limits, edited: int) -> Repair | None:
    """`edited` is the line that was typed on last, from 1, which is the first suspect."""
    return _Repairer(file, reading, limits).run(edited - 1)


class _Repairer:
    def __init__(self, file: SourceFile, reading: Reading, limits: Limits) -> None:
        self.path, self.reading, self.limits = file.path, reading, limits
        self.is_json = reading != "environment" and is_json(file.text)
        self.written = source_lines(file.text)
        self.lines = list(self.written)
        self.characters_left = _MOST_CHARACTERS

    def run(self, edited: int) -> Repair | None:
        result = self.read({})
        for _ in range(_MOST_FAULTS):
            if isinstance(result, Document) or _JINJA.search(self.lines[result.line]):
                break
            if (best := self.best_attempt(result, edited)) is None:
                break
            attempt, result = best
            self.lines = self.applied(attempt)
        pairs = enumerate(zip(self.written, self.lines, strict=True), 1)
        changed = {number: old for number, (old, new) in pairs if old != new}
        # Without the line that hides it, a secret would be shown.
        loses_secrecy = may_hide(SourceFile("", "\n".join(changed.values())))
        return None if isinstance(result, _Fault) or loses_secrecy else Repair(result, changed)

    def best_attempt(self, fault: _Fault, edited: int) -> tuple[_Attempt, Document | _Fault] | None:
        """The first that mends the file, or else the one after which the parser gets furthest."""
        best, furthest = None, fault.line
        for number in self.suspects(fault, edited):
            for attempt in self.in_json(number) if self.is_json else self.in_yaml(number):
                if self.characters_left < 0:
                    return best
                result = self.read(attempt)
                if isinstance(result, Document):
                    return attempt, result
                if result.line > furthest:
                    best, furthest = (attempt, result), result.line
        return best

    def suspects(self, fault: _Fault, edited: int) -> Iterator[int]:
        first = [edited] if 0 <= edited <= fault.line else []
        # That line is nearly always the one, which spares the search through those above.
        yield from first
        lines = self.lines
        above = [n for n in range(fault.line - 1, -1, -1) if lines[n].strip()[:1] not in ("", "#")]
        # A word with no colon runs on into the next line, where the parser then stops.
        bare = [n for n in above[:1] if not self.is_json and re.fullmatch(r"\s*\w+\s*", lines[n])]
        unclosed = next((n for n in above if _closers(lines[n])[:1] in ("'", '"')), fault.line)
        others = [*bare, fault.opened, fault.line, *above[:_LINES_BEFORE], unclosed]
        yield from (number for number in dict.fromkeys(others) if number not in first)

    def in_yaml(self, number: int) -> Iterator[_Attempt]:
        line, below = self.lines[number], self.lines_under(number)
        key = _KEY.match(line)
        if closers := _closers(line):
            yield {number: line + closers}
        if below and not key:
            yield {number: f"{line.rstrip().removesuffix(':')}:"}
        if key and line[key.end() :].strip():
            yield {number: key[0]}
        yield {number: ""}
        if below:
            yield dict.fromkeys([number, *below], "")

    def in_json(self, number: int) -> Iterator[_Attempt]:
        line = self.lines[number]
        closers = _closers(line)
        quote = '"' if closers.startswith('"') else ""
        whole = _closers("\n".join(self.lines[: number + 1]))
        brackets = [closers.removeprefix(quote), "", whole.removeprefix(quote)]
        for value in ("", " null", ": null"):
            for closing in dict.fromkeys(brackets):
                yield {number: f"{line}{quote}{value}{closing},"}
        yield {number: ""}
        yield {number: whole.removeprefix(closers)}

    def lines_under(self, number: int) -> list[int]:
        indent, under = _indent(self.lines[number]), []
        for other in range(number + 1, len(self.lines)):
            if self.lines[other].strip()[:1] not in ("", "#"):
                if _indent(self.lines[other]) <= indent:
                    break
                under.append(other)
        return under

    def applied(self, attempt: _Attempt) -> list[str]:
        return [attempt.get(number, line) for number, line in enumerate(self.lines)]

    def read(self, attempt: _Attempt) -> Document | _Fault:
        text = "\n".join(self.applied(attempt))
        self.characters_left -= len(text)
        try:
            # The libraries alone are several times quicker than building a tree.
            if self.is_json:
                text = _LAST_COMMA.sub(lambda found: found[1] or " ", text)
                json.loads(text)
            else:
                yaml.CSafeLoader(text).raw_parse()
            return parse(SourceFile(self.path, text), self.reading, self.limits)
        except json.JSONDecodeError as problem:
            line = opened = problem.lineno - 1
        except yaml.MarkedYAMLError as problem:
            line = opened = problem.problem_mark.line if problem.problem_mark else 0
            if problem.context_mark and "parsing a block" not in (problem.context or ""):
                opened = problem.context_mark.line
        except SourceError as problem:
            line = opened = problem.diagnostic.line - 1
        except (yaml.YAMLError, ValueError, RecursionError):
            line = opened = 0
        last = len(self.lines) - 1
        return _Fault(min(line, last), min(opened, last))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _closers(text: str) -> str:
    """What would close the quotes and the brackets that the text leaves open."""
    waiting: list[str] = []
    for found in _TOKEN.finditer(text):
        first = found[0][0]
        if first in "[{":
            waiting.append("]" if first == "[" else "}")
        elif first in "]}":
            del waiting[-1:]
        elif first != "#" and not (found["double"] or found["single"]):
            waiting.append(first)
    return "".join(reversed(waiting))
