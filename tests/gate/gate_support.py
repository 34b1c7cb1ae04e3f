"""Small templates, and a way to read a check's result."""

import json
from typing import NamedTuple

import yaml

HOT = "heat_template_version: 2021-04-16\n"
NET = HOT + "resources:\n  net:\n    type: OS::Neutron::Net\n"
TYPO = NET.replace("::Net\n", "::Nett\n")
# One warning, `yaml-surprise`, on line 5.
SURPRISE = HOT + "parameters:\n  mode:\n    type: string\n    default: 0755\n"


def template(parameters=None, **types):
    """A template with a resource of each type. A pair is a type and its properties."""
    resources = {
        name: {"type": one} if isinstance(one, str) else {"type": one[0], "properties": one[1]}
        for name, one in types.items()
    }
    body = {"parameters": parameters} if parameters else {}
    return HOT + yaml.safe_dump(body | {"resources": resources}, sort_keys=False)


class Checked(NamedTuple):
    status: int
    # The file, severity and code of each diagnostic.
    found: list
    summary: dict
    err: str
    diagnostics: list


def check(heatc, *arguments):
    done = heatc("check", "--format", "json", *arguments)
    assert done.out, done.err
    data = json.loads(done.out)
    found = [(one["file"], one["severity"], one["code"]) for one in data["diagnostics"]]
    return Checked(done.status, found, data["summary"], done.err, data["diagnostics"])
