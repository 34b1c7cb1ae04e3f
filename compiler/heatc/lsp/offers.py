"""What completion offers, before it is spelt for the place of the cursor."""

from __future__ import annotations

import json
import re
from typing import NamedTuple

import yaml
from lsprotocol import types as lsp

from heatc.diagnostics.wording import printable
from heatc.lsp.cursor import Cursor

Kind = lsp.CompletionItemKind
BEST, GOOD, USUAL, LAST = range(4)

_PLAIN = re.compile(r"[\w./][\w./-]*(?::+[\w.<>-]+)*(?:<[\w:.<>]+)?")
_SPECIAL_IN_SNIPPETS = re.compile(r"[$}\\]")


class Offer(NamedTuple):
    """A value; a key; or, with `function`, a use of that function, on `text` if there is one."""

    text: str | bool | float
    kind: Kind
    detail: str = ""
    rank: int = USUAL
    is_key: bool = False
    function: str = ""
    # For a resource's type: the key of its properties, and then the names of the required ones.
    required: tuple[str, ...] = ()


class Spelling(NamedTuple):
    """How offers are written at a cursor. `rest` is its line from there on."""

    cursor: Cursor
    rest: str
    is_json: bool
    has_short_tags: bool
    has_snippets: bool

    def item(self, offer: Offer, where: lsp.Range) -> lsp.CompletionItem:
        label = offer.text if isinstance(offer.text, str) else json.dumps(offer.text)
        # The pieces between the places where the cursor is to stop.
        pieces = [self._scalar(offer.text)]
        if offer.function:
            pieces = self._call(offer.function, self._scalar(label) if label else None)
            label = "".join(pieces) if label else self._function_label(offer.function)
        elif offer.is_key and not self.cursor.quote and not re.match(r"[\w.-]*\s*:", self.rest):
            pieces[0] += ": "
        elif offer.required and self.has_snippets:
            pieces, taken = self._with_properties(pieces[0], *offer.required)
            where = lsp.Range(
                where.start, lsp.Position(where.end.line, where.end.character + taken)
            )
        is_snippet = self.has_snippets and len(pieces) > 1
        return lsp.CompletionItem(
            printable(label),
            kind=offer.kind,
            detail=printable(offer.detail) or None,
            filter_text=self._filter_text(offer),
            insert_text_format=lsp.InsertTextFormat.Snippet if is_snippet else None,
            text_edit=lsp.TextEdit(where, _snippet(pieces) if is_snippet else "".join(pieces)),
        )

    def _filter_text(self, offer: Offer) -> str | None:
        if not offer.function or self.cursor.word.startswith("!"):
            return None
        return str(offer.text) or offer.function.removeprefix("Fn::" * self.has_short_tags)

    def _scalar(self, value: str | bool | float) -> str:
        if not isinstance(value, str):
            return json.dumps(value)
        quoted = json.dumps(value, ensure_ascii=False)
        if self.cursor.quote == '"':
            return quoted[1:-1]
        if self.cursor.quote:
            return value.replace("'", "''")
        return value if self.cursor.lead or (not self.is_json and is_plain(value)) else quoted

    def _function_label(self, function: str) -> str:
        return f"!{function.removeprefix('Fn::')}" if self.has_short_tags else function

    def _call(self, function: str, argument: str | None) -> list[str]:
        if self.has_short_tags:
            opening, closing = f"{self._function_label(function)} ", ""
        else:
            opening, closing = f"{{{self._scalar(function)}: ", "}"
        if argument is not None:
            return [opening + argument + closing]
        return [opening, closing] if closing else [opening]

    def _with_properties(self, type_name: str, key: str, *names: str) -> tuple[list[str], int]:
        """Also gives how many characters after the cursor are replaced. Editors indent snippets."""
        quote, rest = self.cursor.quote, self.rest.rstrip()
        if self.is_json and rest in (quote, f"{quote},"):
            first, *others = (f'\n\t"{name}": ' for name in names)
            opening = f'{type_name}{quote},\n"{key}": {{{first}'
            return [opening, *(f",{one}" for one in others), "\n}"], len(quote)
        if not self.cursor.is_in_flow and rest == quote:
            first, *others = (f"\n  {name}: " for name in names)
            return [f"{type_name}{quote}\n{key}:{first}", *others, ""], len(quote)
        return [type_name], 0


def is_plain(text: str) -> bool:
    """Whether YAML reads it as this text without quotes. Heat keeps a date as text."""
    if not _PLAIN.fullmatch(text):
        return False
    tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return bool(tag.endswith((":str", ":timestamp")))


def _snippet(pieces: list[str]) -> str:
    first, *others = (_SPECIAL_IN_SNIPPETS.sub(r"\\\g<0>", piece) for piece in pieces)
    return first + "".join(f"${stop}{piece}" for stop, piece in enumerate(others, 1))
