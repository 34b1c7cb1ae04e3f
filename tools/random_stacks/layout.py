"""Writes resources as templates, at times behind parameters, a condition or a nested stack."""

import json

VERSIONS = ("2016-10-14", "2018-08-31", "2021-04-16")
PARAMETER_TYPES = {str: "string", int: "number", bool: "boolean"}


def lay_out(resources, dice):
    # A copy in which no two places share a value.
    resources = json.loads(json.dumps(resources))
    root = {"heat_template_version": dice.pick(*VERSIONS), "parameters": {}, "resources": resources}
    templates = {"main.yaml": root}
    if dice.chance(0.35):
        lift_parameters(root, dice)
    if dice.chance(0.25):
        templates["part.yaml"] = nest(root, dice)
    if dice.chance(0.15):
        add_condition(root, dice)
    return {name: json.dumps(body, indent=1) + "\n" for name, body in templates.items()}


def slots(data):
    """Each container under `data` with each of its keys, innermost first."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        if isinstance(data[key], dict | list):
            yield from slots(data[key])
        yield data, key


def literals(template):
    for body in template["resources"].values():
        properties = body["properties"].get("resource_def", body)["properties"]
        yield from (
            (holder, key)
            for holder, key in slots(properties)
            if type(holder[key]) in PARAMETER_TYPES
            and key not in ("get_resource", "get_param")
            and not is_in_get_attr(holder, properties)
            and "%index%" not in str(holder[key])
        )


def is_in_get_attr(holder, properties):
    return any(key == "get_attr" and call[key] is holder for call, key in slots(properties))


def lift_parameters(template, dice):
    for holder, key in list(literals(template)):
        if len(template["parameters"]) < 5 and dice.chance(0.35):
            name = f"p{len(template['parameters'])}"
            kind = PARAMETER_TYPES[type(holder[key])]
            template["parameters"][name] = {"type": kind, "default": holder[key]}
            holder[key] = {"get_param": name}


def add_condition(template, dice):
    """Makes the last resource, which no other needs, hang on a parameter."""
    template["parameters"]["enabled"] = {"type": "boolean", "default": dice.chance(0.7)}
    template["conditions"] = {"wanted": {"get_param": "enabled"}}
    list(template["resources"].values())[-1]["condition"] = "wanted"


def calls(resources):
    """Each place that reads a resource or a parameter, with the name that it reads."""
    for holder, key in list(slots(resources)):
        match holder[key]:
            case {"get_resource": name} | {"get_param": name} | {"get_attr": [name, *_]}:
                yield holder, key, name


def label(call):
    [argument] = call.values()
    return argument if isinstance(argument, str) else "_".join(map(str, argument))


def nest(root, dice):
    """Moves a run of resources to a template of its own, and gives that template."""
    names = list(root["resources"])
    start = dice.below(len(names))
    end = min(start + dice.pick(1, 2, 3), len(names))
    before, inside, later = (
        {name: root["resources"][name] for name in run}
        for run in (names[:start], names[start:end], names[end:])
    )
    passed, parameters, outputs = {}, {}, {}
    for holder, key, name in calls(inside):
        if name not in inside:
            given = label(holder[key])
            passed[given] = holder[key]
            parameters[given] = {"type": root["parameters"].get(name, {}).get("type", "string")}
            holder[key] = {"get_param": given}
    for holder, key, name in calls(later):
        if name in inside:
            outputs[label(holder[key])] = {"value": holder[key]}
            holder[key] = {"get_attr": ["part", label(holder[key])]}
    # Heat's implicit edges stop at a stack's border, so the order is spelt out.
    for body in inside.values():
        body["depends_on"] = [name for name in body.get("depends_on", ()) if name in inside]
    for body in later.values():
        kept = [name for name in body.get("depends_on", ()) if name not in inside]
        body["depends_on"] = [*kept, "part"]
    part = {"type": "part.yaml", "properties": passed, "depends_on": list(before)}
    root["resources"] = before | {"part": part} | later
    return {
        "heat_template_version": root["heat_template_version"],
        "parameters": parameters,
        "resources": inside,
        "outputs": outputs,
    }
