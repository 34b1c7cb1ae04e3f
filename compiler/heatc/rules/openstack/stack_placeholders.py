"""Keys of `str_replace` and placeholders in its text that fail to meet.

A misspelt key leaves one of each, and is reported once, at the key.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from heatc.diagnostics.codes import Code
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import listing, one_slip_apart, suggest
from heatc.intrinsics.text import cut_at_keys
from heatc.ir.nodes import Call, Const, GetFile, MapExpr, Template, children, key_span, part, walk
from heatc.ir.operations import Op
from heatc.model.stack_views import WholeStack
from heatc.model.value_views import Spot
from heatc.model.views import CallView
from heatc.rules.rule import Finding, call_rule, note, stack_rule

# A key as its opening marks, its name and its closing marks.
_KEY = re.compile(r"([\W_]{0,8})([^\W_](?:[\w.-]{0,98}[^\W_])?)([\W_]{0,8})")
_NAME = r"[A-Za-z](?:[A-Za-z0-9_]{0,98}[A-Za-z0-9])?"
_MARKED_WORD = re.compile(r"[$%<{@]{0,3}\w+[}%>@]{0,3}")
_SET_IN_A_SCRIPT = re.compile(
    r"\b(\w+)=|\b(?:for|local|export|getopts[ \t]+\S+)\s+(?:-\w\s+)?(\w+)"
    # PowerShell, PHP and Perl; a shell's default; Jinja.
    r"|\$(\w+)[ \t]+=[ \t]|\$\{(\w+):=|\{%-?\s*set\s+(\w+)"
)
_READ_IN_A_SCRIPT = re.compile(r"\bread((?:[ \t]+-?\w+)+)")
_SOURCES_A_FILE = re.compile(r"(?:^|[;&])[ \t]*(?:\.|source)[ \t]+\S", re.MULTILINE)
# The marks that seldom stand round a word for any other reason.
_PLACEHOLDER_MARKS = re.compile(r"(?:__|%%?|<%|@@|##)[A-Za-z]")
_SET_BY_SHELL = ("HOME", "HOSTNAME", "LANG", "PATH", "PWD", "SHELL", "UID", "USER")
_SET_BY_NGINX = ("host", "hostname", "scheme", "server_addr", "server_name", "server_port", "uri")
_NGINX_SETTING = re.compile(r"\b(?:listen|proxy_pass|proxy_set_header|server_name) [^\n;]{1,200};")
# What stands on a line before a word that is meant for Python, SQL, rsyslog or Prometheus.
_OTHER_LANGUAGE = r"(?:\bdef |(?i:\blike\s+\\?['\"])|\$template\b|\btemplate\(|_labels?:)"
# Each key that replaces nothing is held against every word of the text.
_MOST_KEYS_TRIED = 100
_LONGEST_TEXT = 1_000_000
# Names that Python, Ruby, PHP and Windows write between marks, as `__main__` or `%TEMP%`.
_BUILT_IN = re.compile(
    "all|class|dict|dir|doc|enter|exit|file|future|import|init|line|main|name|path|pycache|repr|"
    "str|version|appdata|computername|date|programdata|programfiles|systemdrive|systemroot|temp|"
    "time|username|userprofile|windir|cd|comspec|errorlevel|localappdata|random|tmp|userdomain",
    re.IGNORECASE,
)


class _Use(NamedTuple):
    """A `str_replace` whose text and keys are both written for it."""

    text: str
    keys: Collection[str]
    # Where the text and the keys are written.
    text_span: Span
    params: Const | MapExpr
    # Set if no message may quote from the text, or it is too long to search.
    is_opaque: bool

    @property
    def unused_keys(self) -> list[str]:
        return [key for key in self.keys if key not in self.text]

    def remains(self) -> str:
        """What is left of the text when the keys have taken their parts."""
        return "" if self.is_opaque else "\0".join(cut_at_keys(self.text, self.keys)[::2])

    def place_of(self, key: str) -> Span:
        return key_span(self.params, key) or self.params.span


def _use_in(call: CallView) -> _Use | None:
    written, params, _ = call.node.args
    if not isinstance(written, (Const, GetFile)) or not isinstance(params, (Const, MapExpr)):
        return None
    text, values, _ = call.arguments
    if not isinstance(text, str) or not isinstance(values, dict) or call.has_failed:
        return None
    is_opaque = len(text) > _LONGEST_TEXT or call.is_hidden(written.span)
    return _Use(text, list(values), written.span, params, is_opaque)


@call_rule(Code.UNUSED_REPLACEMENT, Op.REPLACE)
def unused_replacement(call: CallView) -> Iterator[Finding]:
    """A key of `params` replaces nothing, and the text has what it was meant for."""
    if use := _use_in(call):
        for key, meant in _misspelt_keys(use).items():
            message = f"the template has no `{key}` to replace"
            yield Finding(use.place_of(key), message, suggest(meant, "it has `{}`"))


@call_rule(Code.SPARE_REPLACEMENT, Op.REPLACE)
def spare_replacement(call: CallView) -> Iterator[Finding]:
    """A key of `params` replaces nothing, and nothing in the text resembles it."""
    if use := _use_in(call):
        misspelt = _misspelt_keys(use)
        for key in use.unused_keys:
            if key not in misspelt:
                yield Finding(use.place_of(key), f"the template has no `{key}` to replace")


def _misspelt_keys(use: _Use) -> dict[str, str]:
    """Each key that replaces nothing, with the unreplaced word that it was probably meant for."""
    unused = use.unused_keys
    remains = use.remains() if unused else ""
    words = list(dict.fromkeys(_MARKED_WORD.findall(remains)))
    variables = _variables_set_in(remains)
    found = {
        key: meant
        for key in unused[:_MOST_KEYS_TRIED]
        if (meant := _near_word(key, words, variables))
    }
    # On one line, the only key without a placeholder is for the only placeholder without a key.
    if len(unused) == 1 and not found and "\n" not in remains.strip():
        left = [one for one, name in _written_like(unused, remains) if name not in variables]
        if len(left) == 1:
            found[unused[0]] = left[0]
    return found


def _variables_set_in(script: str) -> set[str]:
    """Those that the script gives a value of its own; `port=$port` does not."""
    read = {name for names in _READ_IN_A_SCRIPT.findall(script) for name in names.split()}
    return read | {
        name
        for found in _SET_IN_A_SCRIPT.finditer(script)
        if (name := found[found.lastindex or 0])
        and not re.match(rf"[\"']?\$\{{?{name}\b", script[found.end() : found.end() + 120])
    }


def _near_word(key: str, words: list[str], variables: set[str]) -> str | None:
    if (pieces := _KEY.fullmatch(key)) is None:
        return None
    is_marked, name = bool(pieces[1]), pieces[2]
    for word in words:
        bare = word.strip("$%<{}>@_")
        if bare != name and not (len(bare) > 4 and one_slip_apart(bare, name)):
            continue
        if word.startswith("$") and bare in variables:
            continue
        if (word != bare) if is_marked else (bare.lower() != name.lower()):
            return word
    return None


def _written_like(keys: Collection[str], text: str) -> list[tuple[str, str]]:
    """The words in the text that have the marks and the case of some key, each with its name."""
    cases: dict[tuple[str, str], set[bool]] = {}
    for pieces in filter(None, map(_KEY.fullmatch, keys)):
        if pieces[1].strip() and (pieces[3].strip() or pieces[1] == "$"):
            cases.setdefault((pieces[1], pieces[3]), set()).add(pieces[2].isupper())
    found = {}
    for (opening, closing), are_upper in cases.items():
        pattern = rf"(?<![\w\\]){re.escape(opening)}({_NAME}){re.escape(closing)}(?!\w)"
        for word in re.finditer(pattern, text):
            if word[1].isupper() in are_upper:
                found[word[0]] = word[1]
    return list(found.items())


@stack_rule("unreplaced-placeholder")
def unreplaced_placeholder(stack: WholeStack) -> Iterator[Finding]:
    """The text of a `str_replace` has a placeholder, written as its keys are, that has no key."""
    seen: set[int] = set()
    replaced_later: set[str] | None = None
    for call, situation in stack.calls(Op.REPLACE):
        if id(call.node) in seen or (use := _use_in(call)) is None:
            continue
        seen.add(id(call.node))
        left = _placeholders_left(use, call)
        if left and replaced_later is None:
            replaced_later = _keys_for_computed_text(stack)
        if left := [one for one in left if one not in (replaced_later or ())]:
            start = use.text.index(left[0])
            span = use.text_span.within(use.text, start, start + len(left[0]))
            outcome = "it is deployed as it is" if len(left) == 1 else "they stay as they are"
            message = f"no key replaces {listing(left, 'or')}, so {outcome}"
            related = [note("the keys", use.params.span)]
            yield Finding(Spot(span, (), situation), message, "add a key to `params`", related)


def _placeholders_left(use: _Use, call: CallView) -> list[str]:
    remains, template = use.remains(), call.stack.template
    candidates = _written_like(use.keys, remains)
    if not candidates:
        return []
    reported, variables = set(_misspelt_keys(use).values()), _variables_set_in(remains)
    parameters = {name.lower() for name in template.parameters}
    left = []
    for word, name in candidates:
        if word in reported or _is_for_another_language(word, remains):
            continue
        if _PLACEHOLDER_MARKS.match(word):
            is_set_by_windows = word == f"%{name}%" and re.search(
                rf'\bset\s+(?:/\w\s+)?"?{name}=', remains, re.IGNORECASE
            )
            is_placeholder = len(name) > 1 and not (_BUILT_IN.fullmatch(name) or is_set_by_windows)
        else:
            # Shells, Jinja, XML and others have such words of their own. One is taken for a
            # placeholder only if it names a parameter, and nothing else sets it or closes it.
            is_placeholder = (
                name.lower() in parameters
                and name not in variables
                and not (word.startswith("$") and _may_be_inherited(name, remains))
                and f"</{name}>" not in remains
                and name not in _config_inputs(template)
                and name not in _variables_set_in(_text_joined_to(call))
            )
        if is_placeholder:
            left.append(word)
    return left


def _is_for_another_language(word: str, text: str) -> bool:
    """As where a script fills a placeholder in by itself, with `s/__port__/80/`."""
    sed_pattern = r"\bs([/|#,:@!])(?:(?!\1).){0,200}"
    before = rf"(?:{sed_pattern}|{_OTHER_LANGUAGE}.{{0,200}})"
    return re.search(before + re.escape(word), text) is not None


def _may_be_inherited(variable: str, script: str) -> bool:
    """From the program that runs the script, or from a file of settings that it reads in."""
    is_sourced = variable.isupper() and _SOURCES_A_FILE.search(script) is not None
    is_from_nginx = variable in _SET_BY_NGINX and _NGINX_SETTING.search(script) is not None
    return is_sourced or is_from_nginx or variable in _SET_BY_SHELL


def _text_joined_to(call: CallView) -> str:
    """The other pieces of a script that `list_join` puts together."""
    for expr in call.stack.template.expressions():
        for join in walk(expr):
            if isinstance(join, Call) and join.op is Op.JOIN:
                if any(one is call.node for one in walk(join)):
                    inside = (child for one in walk(join) for child in children(one))
                    pieces = (one.value for one in inside if isinstance(one, Const))
                    return "\n".join(one for one in pieces if isinstance(one, str))
    return ""


def _config_inputs(template: Template) -> Iterator[object]:
    """The inputs of software configs, which a script gets as variables."""
    for declared in template.resources.values():
        inputs = declared.properties and part(declared.properties, "inputs")
        position = 0
        while inputs and (entry := part(inputs, position)):
            position += 1
            if isinstance(name := part(entry, "name"), Const):
                yield name.value


def _keys_for_computed_text(stack: WholeStack) -> set[str]:
    """The placeholders that something may fill in after a first `str_replace` has left them."""
    keys = {"%index%"}
    for call, _ in stack.calls(Op.REPLACE, Op.REPEAT):
        is_repeat = call.node.op is Op.REPEAT
        if is_repeat or not isinstance(call.node.args[0], (Const, GetFile)):
            params = call.arguments[0 if is_repeat else 1]
            keys.update(params if isinstance(params, dict) else ())
    for resource in stack.resources():
        if "index_var" in resource.given_names:
            keys.add(str(resource.given["index_var"].sealed))
    return keys
