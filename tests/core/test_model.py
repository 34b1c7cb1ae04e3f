"""The model has a fact for every expression of every instance, switched-off ones too."""

import json

import pytest
import yaml

from heatc.ir import nodes, types
from heatc.model.printer import print_model
from heatc.pipeline import Compiler, Request, Settings
from places import CASES

MAIN = """
heat_template_version: 2021-04-16
parameters:
  name: {type: string, default: web}
  spare: {type: boolean, default: false}
conditions:
  spare: {get_param: spare}
resources:
  net: {type: OS::Neutron::Net}
  extra:
    type: kid.yaml
    condition: spare
    properties: {network: {get_resource: net}}
outputs:
  title: {value: {list_join: ['-', [{get_param: name}, one]]}}
  port: {value: {if: [spare, {get_attr: [extra, port]}, none]}}
"""
KID = """
heat_template_version: 2021-04-16
parameters: {network: {type: string}}
resources:
  port: {type: OS::Neutron::Port, properties: {network: {get_param: network}}}
outputs:
  port: {value: {get_resource: port}}
"""


def analyse(folder, template="main.yaml", **request):
    request = Request(template=str(folder / template), evaluate_everything=True, **request)
    return Compiler(Settings(root=str(folder))).analyse(request)


@pytest.fixture
def model(write, tmp_path):
    write("main.yaml", MAIN)
    write("kid.yaml", KID)
    return analyse(tmp_path).model


def test_a_function_that_folds_is_still_a_node(model):
    fact = model.fact(model.root, model.root.template.outputs["title"].value)
    assert (fact.type, fact.value, fact.guards) == (types.STRING, "web-one", ())


def test_an_arm_that_is_not_taken_has_its_type_its_guard_and_its_referent(model):
    fact = model.fact(model.root, model.root.template.outputs["port"].value.then)
    assert types.show(fact.type) == "id<Port>"
    assert [guard.label for guard in fact.guards] == ["condition `spare` is true"]
    assert fact.refers_to.resource.address == "extra"


def test_a_switched_off_resource_is_there_with_what_it_holds(model):
    extra = model.root.resources["extra"]
    assert extra.resource.when is False
    assert extra.inner.resources["port"].resource.address == "extra/port"
    assert [one.name for one in model.program.root.resources] == ["net"]


def test_the_text_shows_each_call(model, heatc):
    lines = [
        line.strip() for line in heatc("compile", "main.yaml", "--emit", "typed").out.split("\n")
    ]
    assert 'value = join: string = "web-one"' in lines
    assert 'get_param(name): string = "web"' in lines
    assert "resource extra: kid.yaml switched off {" in lines
    assert "parameter network: id<Network> = ?" in lines


def instances_in(instance):
    yield instance
    waiting = list(instance.resources.values())
    while waiting:
        resource = waiting.pop()
        waiting += resource.members
        if resource.inner is not None and resource.resource.stack is not None:
            yield from instances_in(resource.inner)


@pytest.mark.parametrize("kind", ["heat", "aws"])
def test_every_expression_of_the_sound_cases_has_a_fact(kind):
    facts = 0
    for file in sorted((CASES / kind).rglob("case.yaml")):
        case = yaml.safe_load(file.read_text())
        if case["verdict"] not in ("accept", "warn"):
            continue
        request = {
            "environments": tuple(str(file.parent / one) for one in case.get("environments", ())),
            "parameters": json.loads(json.dumps(case.get("parameters", {}))),
            "target": case.get("target", "heat"),
        }
        model = analyse(file.parent, case.get("template", "main.yaml"), **request).model
        for instance in instances_in(model.root):
            for expr in (e for top in instance.template.expressions() for e in nodes.walk(top)):
                assert model.fact(instance, expr) is not None, (file.parent.name, expr.span)
                facts += 1
        assert "not evaluated" not in print_model(model, str(file.parent)), file.parent.name
    assert facts > 100
