"""Whole files are typed key by key. After each key the server is asked what an editor asks."""

import json

import pytest
from editor_support import HOT, client, desk, position_of

HEAT = f"""{HOT}parameters:
  site: {{type: string, default: "🌍"}}
conditions:
  live: {{equals: [{{get_param: site}}, a]}}
resources:
  net:
    type: OS::Neutron::Net
  port:
    type: OS::Neutron::Port
    depends_on: [net]
    properties:
      network: {{get_resource: net}}
      tags:
        - a
outputs:
  mac:
    value: {{if: [live, {{get_attr: [port, mac_adress]}}, '']}}
"""
AWS = """Parameters:
  Site: {Type: String}
Resources:
  Queue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub '${Site}-jobs'
Outputs:
  Arn:
    Description: |
      🌍
    Value: !GetAtt Queue.Ar
"""
JSON = json.dumps(
    {
        "Resources": {"Queue": {"Type": "AWS::SQS::Queue"}},
        "Outputs": {"Arn": {"Description": "🌍", "Value": {"Fn::GetAtt": ["Queue", "Ar"]}}},
    },
    indent=1,
    ensure_ascii=False,
)
ENVIRONMENT = "resource_registry:\n  Site::Net: OS::Neutron::Net\nparameter_default: {site: 🌍}\n"


@pytest.mark.parametrize(
    ("desk", "name", "text", "code"),
    [
        ("LF", "main.yaml", HEAT, "unknown-attribute"),
        ("CRLF", "main.yaml", AWS, "unknown-attribute"),
        ("CRLF", "main.json", JSON, "unknown-attribute"),
        ("LF", "env.yaml", ENVIRONMENT, "unknown-key"),
    ],
    ids=["HOT", "CloudFormation", "JSON", "environment"],
    indirect=["desk"],
)
def test_typing_a_file_gives_no_internal_error_and_ends_in_its_findings(desk, name, text, code):
    """An internal error fails the request that meets it, or else the `desk` at the end."""
    path, typed, keys_with_offers = desk.folder / name, "", 0
    for key in text:
        typed += desk.line_end if key == "\n" else key
        desk.client.put(path, typed)
        here = position_of(typed, len(typed))
        offered = desk.client.ask("completion", path, here)
        keys_with_offers += bool(offered and offered["items"])
        desk.client.ask("hover", path, here)
        desk.client.ask("documentSymbol", path)
        # A file that is nothing of heatc's yet has no quick check, and would wait for the pause.
        desk.client.save(path)
        desk.client.diagnostics(path)
        whole = {"start": position_of(typed, 0), "end": here}
        desk.client.ask("codeAction", path, range=whole, context={"diagnostics": []})
    assert keys_with_offers > len(text) / 4
    desk.wait_for(name, [code])
