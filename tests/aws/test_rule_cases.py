"""Each rule for AWS has a failing template and a near twin, and cfn-lint judges both as we do.

A file in `rule_cases/` is a list of cases with these keys:

    code      what heatc reports: a code, or the name of a rule under an older code
    cfn_lint  the rule that cfn-lint reports, or a list of them; left out if it has none
    severity  heatc's; `error` if left out
    template  the failing template
    twin      texts to replace, each of which must be in the template, so that it is clean
    differs   why cfn-lint does not agree, if it does not
    region    the region for both tools; heatc gets none if it is left out
    files     further files by name, such as a nested template

Select the cases of one file with `-k NAME`.
"""

import functools
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from aws_support import analyse

from sam_support import skip_without_sam


class RuleCase(NamedTuple):
    code: str
    template: str
    twin: dict
    cfn_lint: str | list | tuple = ()
    severity: str = "error"
    differs: str = ""
    region: str | None = None
    files: dict | None = None

    @property
    def their_rules(self):
        return {self.cfn_lint} if isinstance(self.cfn_lint, str) else set(self.cfn_lint)

    @property
    def mended(self):
        text = self.template
        for old, new in self.twin.items():
            assert str(old) in text, f"the template has no `{old}` to replace"
            text = text.replace(str(old), str(new))
        return text


CASES = {
    f"{path.stem}-{number}-{entry['code']}": RuleCase(**entry)
    for path in sorted((Path(__file__).parent / "rule_cases").glob("*.yaml"))
    for number, entry in enumerate(yaml.load(path.read_text("utf-8"), yaml.CSafeLoader), 1)
}


@pytest.fixture
def saved(write):
    def saved(case, text):
        skip_without_sam(text)
        for name, content in (case.files or {}).items():
            write(name, content)
        return write("main.yaml", text)

    return saved


def ours(case, path):
    return analyse(path, region=case.region)[1].diagnostics


def shown(diagnostics):
    return [f"{one.line}: {one.severity} {one.names[0]}: {one.message}" for one in diagnostics]


@functools.cache
def cfn_lint_rules():
    """Loading them takes a second, so it is done once."""
    pytest.importorskip("cfnlint", reason="cfn-lint comes with the extra `dev`")
    from cfnlint.config import ConfigMixIn
    from cfnlint.runner import Runner

    return Runner(ConfigMixIn([])).rules


def theirs(case, path):
    """The message of each rule that cfn-lint reports."""
    rules = cfn_lint_rules()
    from cfnlint.config import ConfigMixIn
    from cfnlint.runner.template.runner import run_template_by_file_path

    config = ConfigMixIn([], regions=[case.region or "us-east-1"], include_experimental=True)
    matches = run_template_by_file_path(str(path), config, rules, False)
    return {match.rule.id: match.message for match in matches}


@pytest.mark.parametrize("name", CASES)
def test_heatc_reports_the_fault_and_passes_the_twin(name, saved):
    case = CASES[name]
    found = ours(case, saved(case, case.template))
    assert case.severity in {one.severity for one in found if case.code in one.names}, shown(found)
    left = ours(case, saved(case, case.mended))
    assert shown(one for one in left if one.severity == "error" or case.code in one.names) == []


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.cfn_lint])
def test_cfn_lint_agrees_or_the_case_says_why_not(name, saved):
    case = CASES[name]
    found = theirs(case, saved(case, case.template))
    left = theirs(case, saved(case, case.mended))
    errors_left = [rule for rule in left if rule.startswith("E") or rule in case.their_rules]
    agrees = case.their_rules <= found.keys() and not errors_left
    assert agrees != bool(case.differs), f"on the template: {found}; on the twin: {left}"
