"""The AWS cases, and the samples of the public corpus."""

import functools
import json
from collections import Counter
from pathlib import Path

import pytest
import yaml
from aws_support import execute, plan_of

from heatc.frontend.target import infer_target
from heatc.intrinsics import constraints
from heatc.intrinsics.budget import Budget
from heatc.limits import Limits
from heatc.pipeline import Compiler, Request, Settings
from places import CASES

pytest.importorskip("samtranslator", reason="some of the samples need the extra `sam`")

# Made-up values. Each parameter gets the first that meets its constraints.
CANDIDATES = (
    *("example", "10.0.0.0/16", "123456789012", "2", "Example-passw0rd", "ops@example.com"),
    *("example.com", "vpc-0123456789abcdef0", "subnet-0123456789abcdef0", "d-0123456789"),
    *("rtb-0123456789abcdef0", "sg-0123456789abcdef0", "pcx-0123456789abcdef0", "10.0.0.1"),
    *("arn:aws:iam::123456789012:role/example", "ami-0123456789abcdef0", "example/", "1024", ""),
)
# By a word of the parameter's name, for the properties that these go into.
BY_NAME = {
    "NumberOf": "1",
    "Subnet": "subnet-0123456789abcdef0",
    "SecurityGroup": "sg-0123456789abcdef0",
    "Version": "1.31",
    "VPC": "vpc-0123456789abcdef0",
}


@functools.cache
def samples(corpus):
    folder = corpus / "aws-samples"
    compiler = Compiler(Settings(root=str(folder)))
    lines = (folder / "cases.jsonl").read_text().splitlines()
    paths = [folder / json.loads(line)["template"] for line in lines]
    return compiler, {
        path: compiler.analyse(Request(template=str(path), target="aws")) for path in paths
    }


def points_at(diagnostic, place):
    file, _, lines = place.rpartition(":")
    first, _, last = lines.partition("-")
    return any(
        Path(spot.file).name == file and int(first) <= spot.line <= int(last or first)
        for spot in (diagnostic, *diagnostic.related)
    )


def test_every_case_gets_its_verdict():
    compiler = Compiler(Settings(root=str(CASES)))
    files = sorted((CASES / "aws").glob("*/case.yaml"))
    assert files
    for file in files:
        case = yaml.safe_load(file.read_text())
        request = Request(
            template=str(file.with_name("main.yaml")),
            target="aws",
            parameters=case.get("parameters", {}),
        )
        found = compiler.analyse(request).diagnostics
        expected = {"accept": [], "warn": ["warning"], "reject": ["error"]}[case["verdict"]]
        assert [one.severity for one in found] == expected, file.parent.name
        assert all(points_at(found[0], place) for place in case.get("at", ())), file.parent.name


def test_the_samples_have_only_the_findings_that_were_read(corpus):
    found = Counter(
        (one.severity, str(one.code))
        for analysis in samples(corpus)[1].values()
        for one in analysis.diagnostics
    )
    assert found == {
        ("error", "unknown-property"): 2,
        ("warning", "not-checked"): 18,
        ("warning", "service-closed"): 2,
        ("warning", "engine-not-listed"): 2,
        ("warning", "yaml-surprise"): 9,
        ("warning", "unknown-key"): 6,
        ("warning", "constraint"): 2,
        ("warning", "failed-rule"): 2,
    }


def test_no_sample_is_taken_for_a_heat_template(corpus):
    compiler, analyses = samples(corpus)
    for path in analyses:
        document = compiler.files.document(str(path), "whole")
        assert infer_target(document, with_environment=False)[0] == "aws", path


def made_up(declared):
    schema = declared["schema"].get("items", declared["schema"])
    rules = schema.get("constraints", [])
    allowed = [value for rule in rules for value in rule.get("allowed", ())]
    named = [value for word, value in BY_NAME.items() if word.lower() in declared["name"].lower()]
    fitting = [
        value
        for value in (*allowed, *named, *CANDIDATES)
        if not any(
            constraints.violation(rule, value, "string", "aws", Budget(Limits())) for rule in rules
        )
    ]
    assert fitting, declared
    return ",".join(fitting[:1] * 4) if "items" in declared["schema"] else fitting[0]


@functools.cache
def runs(corpus):
    compiler, analyses = samples(corpus)
    results = {}
    for path, analysis in analyses.items():
        if not analysis.program.obstacles and not analysis.has_errors:
            plan = plan_of(compiler, analysis)
            inputs = {name: made_up(one) for name, one in plan["inputs"].items()}
            results[path] = execute(plan, inputs)
    return results


def test_every_sample_without_an_error_or_a_foreign_macro_runs(corpus):
    results = runs(corpus)
    left_out = {path.parent.name for path in samples(corpus)[1] if path not in results}
    assert left_out == {"StackMetrics", "StringFunctions", "templates"}
    assert len(results) == 212
    failures = {path.name: result.failed for path, result in results.items() if not result.ok}
    # These two lost a `Fn::ValueOf` on their way from YAML, so no value can meet their rule.
    assert failures == {
        name: {"": "the parameters break rule `SubnetsInVPC`"}
        for name in ("SapPrivateLink.json", "SapPrivateLinkNoHostedZone.json")
    }


def as_written(compiler, path, name):
    """A resource's definition, with each `Fn::GetAtt` in its list form."""

    def listed(entry):
        if isinstance(arg := entry.get("Fn::GetAtt"), str):
            return {"Fn::GetAtt": arg.split(".", 1)}
        return entry

    resource = compiler.files.document(str(path), "whole").root.data["Resources"].get(name)
    return json.loads(json.dumps(resource), object_hook=listed)


def test_json_and_yaml_twins_give_the_same_resources(corpus):
    compiler, results = samples(corpus)[0], runs(corpus)
    twins = [(path, path.with_suffix(".json")) for path in results if path.suffix == ".yaml"]
    twins = [pair for pair in twins if pair[1] in results and results[pair[1]].ok]
    assert len(twins) == 90
    drifted = []
    for pair in twins:
        first, second = (results[path].resources for path in pair)
        for name in {*first, *second}:
            if first.get(name) != second.get(name):
                # Only where one twin was edited and the other was not.
                assert as_written(compiler, pair[0], name) != as_written(compiler, pair[1], name)
        drifted += [pair[0].stem] if first != second else []
    assert sorted(drifted) == [
        *("EC2_Instance_With_Ephemeral_Drives", "EIP_With_Association", "InstanceWithCfnInit"),
        *("private-vpc", "public-vpc", "suse"),
    ]
