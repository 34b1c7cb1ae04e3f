"""Each rule for AWS has a failing template and a near twin, and cfn-lint judges both as we do.

A file in `rule_cases/` is a list of cases with these keys:

    code      what heatc reports: a code, or the name of a rule under an older code
    cfn_lint  the rule that cfn-lint reports, or a list of them; left out if it has none
    severity  heatc's; `error` if left out
    template  the failing template
    twin      texts to replace, each of which must be in the template, so that it is clean
    differs   why cfn-lint does not agree, if it does not
    region    the region for both tools; heatc gets none if it is left out
    twin_region  another region for the twin
    files     further files by name, such as a nested template

Select the cases of one file with `-k NAME`.
"""

import functools
import json
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from aws_support import analyse

from heatc.pipeline import Compiler, Request, Settings
from heatc.rules.loading import every_rule
from sam_support import skip_without_sam


class RuleCase(NamedTuple):
    code: str
    template: str
    twin: dict
    cfn_lint: str | list | tuple = ()
    severity: str = "error"
    differs: str = ""
    region: str | None = None
    twin_region: str | None = None
    files: dict | None = None

    @property
    def their_rules(self):
        return {self.cfn_lint} if isinstance(self.cfn_lint, str) else set(self.cfn_lint)

    @property
    def as_twin(self):
        return self._replace(region=self.twin_region or self.region)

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
    compiler = Compiler(Settings(root=str(path.parent), switches={case.code: True}))
    return compiler.analyse(
        Request(template=str(path), target="aws", region=case.region)
    ).diagnostics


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
    from cfnlint.exceptions import InvalidRegionException
    from cfnlint.runner.template.runner import run_template_by_file_path

    config = ConfigMixIn([], regions=[case.region or "us-east-1"], include_experimental=True)
    matches = run_template_by_file_path(str(path), config, rules, False)
    try:
        return {match.rule.id: match.message for match in matches}
    except InvalidRegionException as problem:
        return {"stopped": str(problem)}


def test_each_rule_has_a_case():
    rules = {one.name for one in every_rule() if ".aws." in one.check.__module__}
    # These limits take thousands of characters or resources to pass; their tests are below.
    too_large = {"parameter-too-long", "too-many-resources"}
    assert rules - {case.code for case in CASES.values()} == too_large


@pytest.mark.parametrize("name", CASES)
def test_heatc_reports_the_fault_and_passes_the_twin(name, saved):
    case = CASES[name]
    found = ours(case, saved(case, case.template))
    assert case.severity in {one.severity for one in found if case.code in one.names}, shown(found)
    left = ours(case.as_twin, saved(case, case.mended))
    assert shown(one for one in left if one.severity == "error" or case.code in one.names) == []


@pytest.mark.parametrize("name", CASES)
def test_cfn_lint_agrees_or_the_case_says_why_not(name, saved):
    case = CASES[name]
    found = theirs(case, saved(case, case.template))
    left = theirs(case.as_twin, saved(case, case.mended))
    errors_left = [rule for rule in left if rule.startswith("E") or rule in case.their_rules]
    agrees = case.their_rules <= found.keys() and "stopped" not in found and not errors_left
    assert agrees != bool(case.differs), f"on the template: {found}; on the twin: {left}"


@pytest.mark.parametrize(("size", "expected"), [(4096, []), (4097, ["parameter-too-long"])])
def test_the_length_of_a_parameter(write, size, expected):
    template = "Parameters: {Text: {Type: String}}\nResources: {Jobs: {Type: 'AWS::SQS::Queue'}}"
    found = analyse(write("main.yaml", template), parameters={"Text": "a" * size})[1]
    assert [one.names[0] for one in found.diagnostics] == expected


@pytest.mark.parametrize(("stacks", "expected"), [(5, []), (6, ["too-many-resources"])])
def test_the_number_of_resources_in_a_tree(write, stacks, expected):
    queues = {f"Queue{number}": {"Type": "AWS::SQS::Queue"} for number in range(499)}
    write("queues.json", json.dumps({"Resources": queues}))
    nested = {"Type": "AWS::CloudFormation::Stack", "Properties": {"TemplateURL": "queues.json"}}
    parts = {f"Part{number}": nested for number in range(stacks)}
    found = analyse(write("main.json", json.dumps({"Resources": parts})))[1].diagnostics
    assert [one.names[0] for one in found] == expected
