"""The form of a policy document: its elements, its conditions, its `Sid`s and its size."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from heatc.diagnostics.wording import did_you_mean
from heatc.model.outlines import ANY, has_gap, shown, without_gaps
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.clashes import repeats
from heatc.rules.policy_documents import (
    BUCKET,
    IDENTITY,
    KEY,
    PLACES,
    QUEUE,
    TOPIC,
    TRUST,
    Dialect,
    Need,
    documents,
    each,
    statements,
    written_documents,
)
from heatc.rules.rule import Finding, note, resource_rule

_DOCUMENT_KEYS = ("Version", "Id", "Statement")
_PAIRED = ("Action", "Resource", "Principal")
_STATEMENT_KEYS = ("Sid", "Effect", "Condition", *_PAIRED, *(f"Not{key}" for key in _PAIRED))
_VERSIONS = ("2012-10-17", "2008-10-17")
_EFFECTS = ("Allow", "Deny")

_ORDERINGS = ("Equals", "NotEquals", "LessThan", "LessThanEquals", "GreaterThan")
_PLAIN_OPERATORS = (
    *(f"String{no}{test}" for no in ("", "Not") for test in ("Equals", "EqualsIgnoreCase", "Like")),
    *(kind + test for kind in ("Numeric", "Date") for test in (*_ORDERINGS, "GreaterThanEquals")),
    *(f"Arn{no}{test}" for no in ("", "Not") for test in ("Equals", "Like")),
    *("Bool", "BinaryEquals", "IpAddress", "NotIpAddress", "Null"),
)
_OPERATORS = frozenset(
    f"{sets}{name}{ending}"
    for sets in ("", "ForAllValues:", "ForAnyValue:")
    for name in _PLAIN_OPERATORS
    for ending in ("", "IfExists")
)
_FOLDED_OPERATORS = frozenset(map(str.lower, _OPERATORS))
# The short names of the language's first version, such as `streq` and `numlt`.
_SHORT_OPERATOR = re.compile(r"strn?(eqi?|l)|(num|date)(n?eq|[lg]t(eq)?)")

# The most characters, white space aside, of one document or of all that are inline in an identity.
_LARGEST = {
    "AWS::IAM::Group": 5120,
    "AWS::IAM::GroupPolicy": 5120,
    "AWS::IAM::ManagedPolicy": 6144,
    "AWS::IAM::Policy": 10240,
    "AWS::IAM::Role": 10240,
    "AWS::IAM::RolePolicy": 10240,
    "AWS::IAM::User": 2048,
    "AWS::IAM::UserPolicy": 2048,
    "AWS::S3::BucketPolicy": 20480,
}


@resource_rule("iam-policy-grammar", *PLACES, severity="error")
def policy_grammar(resource: ResourceView) -> Iterator[Finding]:
    """A policy document lacks an element, or has one that the policy language does not allow."""
    for written, dialect in written_documents(resource):
        try:
            findings = list(_in_document(written.from_json(), dialect))
        except ValueError as problem:
            findings = [Finding(written, f"this policy is not valid JSON: {problem}")]
        for found in findings:
            yield found._replace(certain=found.certain and dialect.checks_grammar)


def _is_unlike(value: ValueView, *shapes: str) -> bool:
    """Whether it is given, in another shape than these."""
    shape = value.shape
    return shape not in (None, "absent", *shapes) and (shape != "text" or value.outline != ANY)


def _in_document(document: ValueView, dialect: Dialect) -> Iterator[Finding]:
    if _is_unlike(document, "map"):
        yield Finding(document, "a policy is a map with `Version` and `Statement`")
    if document.shape != "map":
        return
    is_strict = dialect.checks_texts or dialect is KEY
    for key, value, help in _unknown_keys(document, _DOCUMENT_KEYS):
        if key in _STATEMENT_KEYS:
            help = "it belongs in a statement"
        # IAM lets this one through, and ignores it.
        is_refused = is_strict and key != "Conditions"
        yield Finding(value.key, f"a policy has no element `{key}`", help, certain=is_refused)
    version = document["Version"]
    if _is_unlike(version, "text") or version.literal not in (None, *_VERSIONS):
        message = f"`{version}` is not a version of the policy language"
        yield Finding(version, message, f"write `{_VERSIONS[0]}`")
    listed = document["Statement"]
    if listed.is_unset:
        place = document.key if listed.shape == "absent" else listed.key
        yield Finding(place, "this policy has no statement", certain=is_strict)
        return
    for statement in each(listed):
        if statement.shape == "map":
            yield from _in_statement(statement, dialect)
        elif _is_unlike(statement):
            message = f"a statement is a map, but this is a {statement.shape}"
            yield Finding(statement, message, certain=statement.shape != "list")


def _unknown_keys(holder: ValueView, known: Sequence[str]) -> Iterator[tuple[str, ValueView, str]]:
    for key, value in holder.entries():
        if key not in known and not has_gap(key):
            yield key, value, did_you_mean(key, known, else_list=True)


def _in_statement(statement: ValueView, dialect: Dialect) -> Iterator[Finding]:
    # An element that is only misspelt is not reported as missing too.
    meant = set()
    for key, value, help in _unknown_keys(statement, _STATEMENT_KEYS):
        meant.add(getattr(help, "name", ""))
        yield Finding(value.key, f"a statement has no element `{key}`", help)
    effect = statement["Effect"]
    if _is_unlike(effect, "text") or effect.literal not in (None, *_EFFECTS):
        word = effect.literal or ""
        # IAM takes `ALLOW` in a trust policy, although its guide says otherwise.
        minds_case = dialect.checks_texts and dialect is not TRUST
        is_refused = minds_case or word.capitalize() not in _EFFECTS
        message = f"`Effect` is `Allow` or `Deny`, not `{effect}`"
        yield Finding(effect, message, did_you_mean(word, _EFFECTS), certain=is_refused)
    if _is_unlike(statement["Sid"], "text", "number"):
        yield Finding(statement["Sid"], "`Sid` is a text", certain=dialect.checks_texts)
    needs: dict[str, Need] = {
        "Effect": "required",
        "Action": dialect.action,
        "Resource": dialect.resource,
        "Principal": dialect.principal,
    }
    lacking = []
    for key, need in needs.items():
        spellings = (key, f"Not{key}") if key in _PAIRED else (key,)
        if all(statement[one].shape == "absent" for one in spellings):
            if need in ("required", "expected") and meant.isdisjoint(spellings):
                lacking.append(key)
        elif key in _PAIRED:
            yield from _in_pair(statement, key, need, dialect)
    if lacking and not any(has_gap(key) for key, _ in statement.entries()):
        names = " and no ".join(f"`{key}`" for key in lacking)
        is_refused = any(needs[key] == "required" for key in lacking)
        help = "" if is_refused else "the service may take it, but it then applies to nothing"
        message = f"this statement of {dialect.name} has no {names}"
        yield Finding(statement, message, help, certain=is_refused)


def _in_pair(statement: ValueView, key: str, need: Need, dialect: Dialect) -> Iterator[Finding]:
    """An element such as `Action`, and its opposite."""
    given = {name: value for name, value in statement.entries() if name in (key, f"Not{key}")}
    for name, value in given.items():
        if need == "refused" or (name == "NotPrincipal" and dialect is TRUST):
            yield Finding(value.key, f"{dialect.name} cannot have `{name}`")
        elif len(given) > 1 and name != key:
            yield Finding(value.key, f"a statement cannot have both `{key}` and `{name}`")
        elif value.shape in ("list", "map") and value.length == 0:
            yield Finding(value, f"`{name}` is empty", certain=dialect.checks_texts)
        elif key != "Principal":
            for item in each(value):
                if _is_unlike(item, "text"):
                    message = f"`{name}` takes texts, but this is a {item.shape}"
                    yield Finding(item, message, certain=item.shape != "list")


@resource_rule("iam-policy-condition", *PLACES, severity="error")
def policy_condition(resource: ResourceView) -> Iterator[Finding]:
    """A statement's `Condition` has an unknown operator, or is not a map of maps."""
    for statement, dialect in statements(resource):
        for found in _in_condition(statement["Condition"]):
            yield found._replace(certain=found.certain and dialect.checks_grammar)


def _in_condition(condition: ValueView) -> Iterator[Finding]:
    if _is_unlike(condition, "map") and not condition.is_unset:
        help = "for a condition of the template, put the statement in `Fn::If`"
        message = "a statement's `Condition` is a map from operators to keys and values"
        yield Finding(condition, message, help if condition.shape == "text" else "")
    for operator, tests in condition.entries():
        if not (operator in _OPERATORS or has_gap(operator) or _SHORT_OPERATOR.fullmatch(operator)):
            is_near = "".join(operator.lower().split()) in _FOLDED_OPERATORS
            # An operator with nothing under it is never looked up.
            is_refused = not is_near and not tests.is_unset
            help = did_you_mean(operator, sorted(_OPERATORS))
            message = f"`{operator}` is not an operator of conditions"
            yield Finding(tests.key, message, help, certain=is_refused)
        elif _is_unlike(tests, "map"):
            yield Finding(tests, f"`{operator}` takes a map from keys to values")
        else:
            yield from _in_tests(operator, tests)


def _in_tests(operator: str, tests: ValueView) -> Iterator[Finding]:
    for key, values in tests.entries():
        for value in each(values):
            if value.shape == "map":
                yield Finding(value, f"`{key}` is compared with texts, but this is a map")
            elif operator == "Null" and (value.literal or "true").lower() not in ("true", "false"):
                message = f"`Null` takes `true` or `false`, not `{value}`"
                yield Finding(value, message, certain=False)


@resource_rule("iam-policy-sid", *PLACES, severity="error")
def policy_sid(resource: ResourceView) -> Iterator[Finding]:
    """Two statements have one `Sid`, or a `Sid` has a character that IAM refuses."""
    for document, dialect in documents(resource):
        sids = [statement["Sid"] for statement in each(document["Statement"])]
        for sid in sids if dialect in (IDENTITY, TRUST) else ():
            if re.search("[^A-Za-z0-9]", without_gaps(sid.outline)):
                message = f"a `Sid` in IAM has only letters and digits, unlike {shown(sid.outline)}"
                yield Finding(sid, message, certain=dialect is IDENTITY)
        if dialect in (IDENTITY, TRUST, TOPIC, QUEUE, KEY):
            for sid, first in repeats(sids, _known_sid):
                message = f"two statements have the `Sid` {shown(sid.outline)}"
                is_refused = dialect not in (QUEUE, KEY)
                yield Finding(sid, message, related=[note("the first", first)], certain=is_refused)


def _known_sid(sid: ValueView) -> str | None:
    """Only for what is known: a parameter may be empty, and empty `Sid`s do not clash."""
    return sid.literal or None


@resource_rule("iam-policy-too-large", *_LARGEST, severity="error")
def policy_too_large(resource: ResourceView) -> Iterator[Finding]:
    """A policy, or all that are inline in one identity, has more characters than AWS stores."""
    counted = [one for one, dialect in documents(resource) if dialect is not TRUST]
    most = _LARGEST[resource.type_name]
    if resource.type_name == "AWS::IAM::Policy":
        holders = {"Users": "AWS::IAM::User", "Groups": "AWS::IAM::Group"}
        most = min([most, *(_LARGEST[one] for key, one in holders.items() if resource[key].is_set)])
    size = sum(map(_least_size, counted))
    if size > most:
        subject = "this policy has" if len(counted) == 1 else "the inline policies together have"
        message = f"{subject} at least {size:,} characters, and the limit is {most:,}"
        help = "white space does not count; join statements, or move some to another managed policy"
        # S3 counts after it has rewritten the policy in its own way.
        is_exact = BUCKET not in PLACES[resource.type_name].values()
        yield Finding(counted[-1].key, message, help if is_exact else "", certain=is_exact)


def _least_size(value: ValueView) -> int:
    """Of its JSON without white space. What is not known counts for nothing."""
    match value.shape:
        case "map":
            return 1 + sum(len(key) + 4 + _least_size(one) for key, one in value.entries())
        case "list":
            return 1 + sum(1 + _least_size(one) for one in value)
        case "text":
            return 2 + len("".join(without_gaps(value.outline).split()))
    return 0
