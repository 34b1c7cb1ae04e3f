"""Whether a stored finding and one at the same place today are about the same bad value.

A baseline holds a finding's message, and a message shows no secret. So the values are read from the
two messages, and nothing more is stored. The wording may have changed between them; in doubt, the
value is the same.
"""

from __future__ import annotations

import json
import re

from heatc.diagnostics.diagnostic import Diagnostic
from heatc.project.documents import Documents

# How messages show values and names: in backticks, as JSON strings, and as numbers.
_SHOWN = re.compile(r'`[^`]*`|"(?:[^"\\]|\\.)*(?:"|…)|(?<![\w.])-?\d+(?:\.\d+)?(?!\w)')


def is_another_value(stored: str, found: Diagnostic, documents: Documents) -> bool:
    """`stored` is the message in the baseline."""
    before, now = _SHOWN.findall(stored), _SHOWN.findall(found.message)
    texts_before, texts_now = set(map(_text, before)), set(map(_text, now))
    if texts_now <= texts_before:
        return False
    places = (found.span, *(note.span for note in found.related))
    written = {text for place in places for text in documents.spellings_at(place)}

    def is_new_value(shown: str) -> bool:
        return _text(shown) not in texts_before and (shown[0] == '"' or _text(shown) in written)

    def is_gone(shown: str) -> bool:
        # A long value is cut short, and a later release may cut it elsewhere.
        start = _text(shown).removesuffix("…")
        if shown.endswith("…") and any(one.startswith(start) for one in written):
            return False
        return _text(shown) not in texts_now | written

    if _SHOWN.split(stored) == _SHOWN.split(found.message):
        pairs = zip(before, now, strict=True)
        return any(is_gone(old) and is_new_value(new) for old, new in pairs)
    # In other words, only a JSON string is surely a value: a number may be a limit, and
    # backticks may hold a name.
    return any(map(is_new_value, now)) and any(old[0] == '"' and is_gone(old) for old in before)


def _text(shown: str) -> str:
    if shown[0] != '"':
        return shown.strip("`")
    try:
        return str(json.loads(shown))
    except ValueError:
        return shown[1:]
