"""Mending the comments and the metadata that tell heatc to ignore a finding."""

from __future__ import annotations

import re

from heatc.diagnostics.span import Span
from heatc.fixes.edits import REMOVED, Draft, Edit, insertion
from heatc.fixes.layout import Layout
from heatc.project.suppressions import COMMENT, MARK
from heatc.rules.loading import is_code
from heatc.source.tree import Node

_LAUNCH_CONFIGURATION = "AWS::AutoScaling::LaunchConfiguration"
_SEPARATORS = re.compile(r"[\s,]*")
_WORDS = re.compile(r"[\w-]+(?:[ \t]*,[ \t]*[\w-]+)*")
_SPACE = re.compile(r"[ \t]*")
_COMMA = re.compile(r"\s*,\s*")


def removed(layout: Layout, span: Span, code: str) -> Draft | None:
    title = f"Remove the suppression of `{code}`"
    if comment := _comment_at(layout, span):
        return Draft(title, [_out_of_comment(layout, comment, span)])
    node = layout.node_at(span)
    if node is None:
        return None
    # What held nothing else goes too: the list, `ignore`, `heatc`, and last the metadata.
    while (parent := layout.parent(node)) and len(parent.members) == 1:
        if not (parent.keys is None or parent.keys.keys() & {"ignore", MARK}):
            break
        node = parent
    edit = _out_of_holder(layout, node)
    return edit and Draft(title, [edit], node, lambda _: REMOVED, _is_replaced(layout, node))


def _is_replaced(layout: Layout, node: Node | None) -> bool:
    """Whether it is in a launch configuration, which Heat replaces if its metadata changes."""
    while node := node and layout.parent(node):
        if node.keys and _LAUNCH_CONFIGURATION in (node.data.get("Type"), node.data.get("type")):
            return True
    return False


def respelt(layout: Layout, span: Span, old: str, new: str) -> Draft | None:
    if _comment_at(layout, span) is None:
        return None
    return Draft(f"Change `{old}` to `{new}`", [Edit(layout.start(span), layout.end(span), new)])


def bracketed(layout: Layout, span: Span) -> Draft | None:
    """For `# heatc: ignore empty-lookup`."""
    comment = _comment_at(layout, span)
    if comment is None or comment[1] is not None:
        return None
    words = _WORDS.match(layout.text, _past(_SPACE, layout.text, comment.end()))
    if words is None or not all(map(is_code, _COMMA.split(words[0]))):
        return None
    edits = [Edit(comment.end(), words.start(), "["), insertion(words.end(), "]")]
    return Draft("Put the codes in brackets", edits)


def _past(pattern: re.Pattern[str], text: str, offset: int) -> int:
    found = pattern.match(text, offset)
    return found.end() if found else offset


def _comment_at(layout: Layout, span: Span) -> re.Match[str] | None:
    at = layout.start(span)
    if layout.node_at(span):
        return None
    start = layout.line_start(at)
    # The line is cut out, as a byte order mark before it would not count as white space.
    comments = COMMENT.finditer(" " * start + layout.text[start : layout.line_end(at)])
    return next((one for one in comments if one.start() <= at < one.end()), None)


def _out_of_comment(layout: Layout, comment: re.Match[str], span: Span) -> Edit:
    """The code; or with the last code, the suppression. Any words after it stay a comment."""
    text, start, end = layout.text, layout.start(span), layout.end(span)
    first, last = comment.span(1)
    if (following := _past(_SEPARATORS, text, end)) < last:
        return Edit(start, following, "")
    if earlier := text[first:start].rstrip(", \t"):
        return Edit(first + len(earlier), end, "")
    start, rest = comment.start(), _past(_SPACE, text, comment.end())
    if rest < layout.line_end(rest):
        return Edit(start, rest, "" if text[rest] == "#" else "# ")
    if lead := layout.before(start).rstrip():
        return Edit(layout.line_start(start) + len(lead), rest, "")
    return _lines(layout, start, rest)


def _lines(layout: Layout, start: int, end: int) -> Edit:
    first, last = layout.line_start(start), layout.next_line(end)
    if last == layout.line_end(end):
        # The file ends without a line end, and goes on doing so.
        first = len(layout.text[:first].removesuffix("\n").removesuffix("\r"))
    return Edit(first, last, "")


def _out_of_holder(layout: Layout, node: Node) -> Edit | None:
    """Take an item out of its list, or a value and its key out of their map."""
    holder, text = layout.parent(node), layout.text
    if holder is None:
        return None
    key, *_ = layout.entry_with(node) or (node,)
    start, end = layout.start(key), layout.end(node)
    if not layout.is_bracketed(holder):
        if layout.before(start).strip(" -"):
            return None
        edit = _lines(layout, start, end)
    elif comma := _COMMA.match(text, end):
        edit = Edit(start, comma.end(), "")
    else:
        edit = Edit(len(text[:start].rstrip().removesuffix(",").rstrip()), end, "")
    # What is taken out holds only keys and codes, so a `#` in it starts a comment.
    comments = re.findall(r"#[^\r\n]*", text[edit.start : edit.end])
    if comments and layout.is_bracketed(holder):
        return None
    indent = " " * (len(layout.before(start)) - len(layout.before(start).lstrip()))
    return edit._replace(text="".join(indent + one + layout.newline(start) for one in comments))
