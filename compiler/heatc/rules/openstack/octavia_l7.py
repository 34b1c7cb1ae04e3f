"""What Octavia refuses in L7 policies, and in the rules that say which requests they apply to."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.openstack.octavia_lengths import LONGEST_TEXT
from heatc.rules.openstack.octavia_parts import (
    L7_RULE,
    LISTENER,
    POLICY,
    load_balancer_of,
    uses_amphora,
)
from heatc.rules.rule import Finding, note, resource_rule

_START_OF_URL = re.compile(r"https?://[^/?#]")
_NOT_IN_URL = re.compile(r"[\x00-\x20\x7f-\x9f]")
_NOT_IN_KEY = re.compile(r"[^A-Za-z0-9!#$%&'*+,.^_`|~-]")
_NOT_IN_COOKIE = re.compile(r'[^!-~]|[";\\]')
_NOT_IN_VALUE = re.compile(r"[^!-~]")
_QUOTED_VALUE = re.compile(r'"[\t -~]*"')
# Octavia compiles a pattern with its own Python, and some versions of Python accept these.
_FAULTS_OF_SOME_VERSIONS = ("global flags", "bad escape \\z", "bad character in group name")


@resource_rule("l7-listener-protocol", POLICY)
def listener_protocol(policy: ResourceView) -> Iterator[Finding]:
    """An L7 policy is on a listener that does not read HTTP."""
    listener = policy.referent(policy["listener"], LISTENER)
    if listener is None:
        return
    protocol = listener["protocol"]
    if protocol.text in ("TCP", "HTTPS", "UDP") and uses_amphora(load_balancer_of(listener)):
        yield Finding(
            protocol,
            f"a listener for `{protocol}` does not read requests, so the amphora provider refuses "
            f"the policy `{policy.name}`",
            "listen with `HTTP` or `TERMINATED_HTTPS`",
            [note("the policy's listener", policy["listener"])],
        )


@resource_rule("l7-url-invalid", POLICY, severity="error")
def url_invalid(policy: ResourceView) -> Iterator[Finding]:
    """An L7 policy redirects to something that is not a whole URL."""
    url = policy["redirect_url"]
    if url.text is None or policy["action"].text != "REDIRECT_TO_URL":
        return
    if not _START_OF_URL.match(url.text):
        yield Finding(
            url,
            f"`{url}` does not start with `http://` or `https://` and a host",
            "give the whole URL, with its scheme in lower case",
        )
    elif found := _NOT_IN_URL.search(url.text):
        yield Finding(
            url,
            f"a URL cannot hold {found[0]!r}, as `{url}` does",
            "remove it, or write a space as `%20`",
        )


@resource_rule("l7-rule-comparison", L7_RULE, severity="error")
def comparison(rule: ResourceView) -> Iterator[Finding]:
    """An L7 rule compares a part of a file's type."""
    how = rule["compare_type"]
    if rule["type"].text == "FILE_TYPE" and how.text in ("STARTS_WITH", "ENDS_WITH", "CONTAINS"):
        yield Finding(
            how, f"`FILE_TYPE` cannot be compared by `{how}`", "use `EQUAL_TO` or `REGEX`"
        )


@resource_rule("l7-rule-text-invalid", L7_RULE, severity="error")
def text_invalid(rule: ResourceView) -> Iterator[Finding]:
    """An L7 rule's key or value is malformed."""
    for name, faults_in in (("key", _faults_in_key), ("value", _faults_in_value)):
        text = rule[name].text
        if text is None or len(text) > LONGEST_TEXT:
            continue
        # This first check of Octavia's lets one line break at the end pass.
        if re.search(r"[\r\n]", text.removesuffix("\n")):
            yield Finding(rule[name], f"`{name}` holds a line break", "write it on one line")
        else:
            yield from faults_in(rule, text)


def _faults_in_key(rule: ResourceView, text: str) -> Iterator[Finding]:
    key, advice = rule["key"], "give only the name of the header or the cookie"
    if rule["type"].text in ("HEADER", "COOKIE"):
        if not text:
            yield Finding(key, "`key` is empty", advice)
        yield from _bad_character(key, _NOT_IN_KEY, advice)


def _faults_in_value(rule: ResourceView, text: str) -> Iterator[Finding]:
    value, kind, how = rule["value"], rule["type"].text, rule["compare_type"].text
    if not text:
        yield Finding(value, "`value` is empty", "give the text to compare with")
    elif how == "REGEX":
        if fault := _fault_in_pattern(text):
            yield Finding(
                value,
                f"`{value}` is not a regular expression: {fault}",
                "write any text as `.*`, and put `\\` before a sign that stands for itself",
            )
    elif how is not None and kind == "COOKIE":
        yield from _bad_character(value, _NOT_IN_COOKIE, "match it with `REGEX`")
    elif how is not None and not _QUOTED_VALUE.fullmatch(text):
        advice = "match it with `REGEX`; or, for a space, put double quotes in the value, round it"
        yield from _bad_character(value, _NOT_IN_VALUE, advice)


def _bad_character(value: ValueView, refused: re.Pattern[str], advice: str) -> Iterator[Finding]:
    if found := refused.search(value.text or ""):
        if found[0] == "\n":
            advice = "a block that starts with `>-` or `|-` has no line break at its end"
        yield Finding(value, f"Octavia refuses the {found[0]!r} in `{value}`", advice)


def _fault_in_pattern(pattern: str) -> str | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            re.compile(pattern)
    except (re.error, OverflowError, ValueError) as fault:
        return None if str(fault).startswith(_FAULTS_OF_SOME_VERSIONS) else str(fault)
    except RecursionError:
        return None
    return None
