"""Random HOT template trees, made of Heat's functions, nested templates and groups.

Expressions are mostly well typed, so that most trees deploy; some have slips, so that some do not.
"""

import json
import random

VERSIONS = ["2013-05-23", "2015-04-30", "2015-10-15", "2016-10-14", "2017-09-01"]
LATEST = "2021-04-16"
KINDS = ("text", "number", "flag", "list", "map")
PARAMETER_TYPES = dict(
    zip(KINDS, ("string", "number", "boolean", "comma_delimited_list", "json"), strict=True)
)
WORDS = ["a", "b", "ab", "a,b", "", "1", "0", "x y", "true", "é", "$k", "<n>", "n-%index%"]
KEYS = ["a", "b", "c", "1"]


class Tree:
    """`files` maps names to JSON text. The root is `main.yaml`, with `env.yaml` as environment."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.slips = self.random.choice([0, 0, 0.01, 0.04])
        self.files = {}
        self.registry = {}
        self.defaults = {}
        root = Template(self, "main.yaml", depth=0)
        self.parameters = {
            name: self.as_typed(kind)
            for name, (kind, required) in root.parameters.items()
            if required or self.random.random() < 0.4
        }
        self.files["env.yaml"] = json.dumps(
            {"resource_registry": self.registry, "parameter_defaults": self.defaults}
        )

    def literal(self, kind):
        pick = self.random.choice
        if kind == "list":
            return [pick(WORDS) for _ in range(self.random.randint(0, 3))]
        if kind == "map":
            keys = self.random.sample(KEYS, self.random.randint(0, 3))
            return {key: self.literal(pick(["text", "text", "number", "list"])) for key in keys}
        return pick({"text": WORDS, "number": [0, 1, 2, 2, 3], "flag": [True, False]}[kind])

    def as_typed(self, kind):
        """A value as it is given on the command line."""
        value = self.literal(kind)
        return ",".join(value) if kind == "list" else value if kind == "text" else json.dumps(value)


class Template:
    def __init__(self, tree, name, depth):
        self.tree, self.random, self.depth = tree, tree.random, depth
        self.version = self.random.choice([*VERSIONS, *[LATEST] * 7])
        self.parameters, self.conditions, self.outputs = {}, [], {}
        # What can be read, by kind: each an expression and the condition that it needs.
        self.readable = {kind: [] for kind in KINDS}
        self.assumed = []
        self.steps = {}
        tree.files[name] = None
        body = {"heat_template_version": self.version, "parameters": {}, "resources": {}}
        for _ in range(self.random.randint(1, 4)):
            self.add_parameter(body["parameters"])
        if self.has("2016-10-14"):
            body["conditions"] = {}
            for number in range(self.random.randint(0, 3)):
                body["conditions"][f"c{number}"] = self.condition(2, top=True)
                self.conditions.append(f"c{number}")
        for number in range(self.random.randint(0, 4 - depth)):
            body["resources"][f"r{number}"] = self.resource(f"r{number}", list(body["resources"]))
        body["outputs"] = {f"o{n}": self.output(f"o{n}") for n in range(self.random.randint(1, 4))}
        tree.files[name] = json.dumps(body, indent=1)

    def has(self, version):
        return self.version >= version

    def chance(self, probability):
        return self.random.random() < probability

    def slip(self):
        return self.chance(self.tree.slips)

    def add_parameter(self, declared):
        kind, name = self.random.choice(KINDS), f"p{len(self.tree.files)}{len(declared)}"
        declared[name] = {"type": PARAMETER_TYPES[kind]}
        if self.chance(0.7):
            declared[name]["default"] = self.constant(kind)
        if self.chance(0.15):
            declared[name]["hidden"] = True
        if self.chance(0.1):
            self.tree.defaults[name] = self.constant(kind)
        if self.chance(0.1) and kind != "flag":
            bounds = {"range" if kind == "number" else "length": {"max": 1 if self.slip() else 90}}
            declared[name]["constraints"] = [bounds]
        required = "default" not in declared[name] and name not in self.tree.defaults
        self.parameters[name] = (kind, required)
        self.readable[kind].append(({"get_param": name}, None))

    def constant(self, kind):
        if self.slip():
            return self.random.choice([None, 1.5, -1, [1], [None], [{"a": 1}], "[1]", "yes", {}])
        return self.tree.literal(kind)

    def condition(self, depth, top=False):
        name = self.random.choice(list(self.parameters))
        kind, parameter = self.parameters[name][0], {"get_param": name}
        forms = [lambda: {"equals": [parameter, self.constant(kind)]}, lambda: self.chance(0.5)]
        if kind == "flag" or self.slip():
            forms += [lambda: parameter] * 2
        if kind == "list" and self.has("2017-09-01"):
            forms.append(lambda: {"contains": [self.constant("text"), parameter]})
        if self.conditions and not top:
            forms += [lambda: "nowhere" if self.slip() else self.random.choice(self.conditions)] * 3
        if depth:
            forms.append(lambda: {"not": self.condition(depth - 1)})
            junction = self.random.choice(["and", "or"])
            forms.append(lambda: {junction: [self.condition(depth - 1) for _ in range(2)]})
        return self.random.choice(forms)()

    def guarded(self, condition, make):
        self.assumed.append(condition)
        made = make()
        self.assumed.pop()
        return made

    def expr(self, kind=None, depth=2):
        if kind is None or self.slip():
            kind = self.random.choice(KINDS)
        readable = [
            expr
            for expr, needs in self.readable[kind]
            if needs is None or needs in self.assumed or self.slip()
        ]
        if depth <= 0 or self.chance(0.3):
            if self.slip():
                return self.random.choice(
                    [{"get_param": "gone"}, {"get_resource": "gone"}, {"get_attr": ["r0", "gone"]}]
                )
            use = readable and self.chance(0.7)
            return self.random.choice(readable[-6:]) if use else self.constant(kind)
        if self.has("2016-10-14") and self.chance(0.15):
            return self.choice(kind, depth - 1)
        forms = getattr(self, f"{kind}_forms")(lambda inner=None: self.expr(inner, depth - 1))
        usable = [form for since, form in forms if self.has(since)]
        return self.random.choice(usable)() if usable else self.expr(kind, 0)

    def choice(self, kind, depth, arms=2):
        condition = self.condition(1)
        then = self.guarded(condition, lambda: self.expr(kind, depth))
        return {"if": [condition, then, self.expr(kind, depth)][: arms + 1]}

    def member(self, kind, depth=1):
        """What may stand in a list or a map, where it can also be left out."""
        if self.has(LATEST) and self.chance(0.15):
            return self.choice(kind, depth - 1, arms=1)
        return self.expr(kind, depth)

    def with_path(self, kind, step):
        """A path into a parameter or an attribute of the given kind."""
        for expr, needs in self.random.sample(self.readable[kind], len(self.readable[kind])):
            ((name, arguments),) = expr.items()
            if needs is None:
                # Given both 1 and "1" in paths into one group, Heat answers for just one of them.
                step = self.steps.setdefault((str(expr), str(step)), step)
                return {name: [*([arguments] if name == "get_param" else arguments), step]}
        return self.constant("text")

    def text_forms(self, sub):
        pick = self.random.choice
        replace = "str_replace"
        if self.has("2017-09-01") and self.chance(0.2):
            replace = pick(["str_replace_strict", "str_replace_vstrict"])
        filler = None if self.has("2015-10-15") else "text"
        forms = [
            ("", lambda: {"list_join": [pick([",", "", "-"]), sub("list")]}),
            (
                "",
                lambda: {
                    replace: {"template": "$k $kk", "params": {"$k": sub(filler), "$kk": "z"}}
                },
            ),
            ("", lambda: {"str_replace": {"template": sub("text"), "params": {"a": sub("text")}}}),
            ("", lambda: self.with_path("list", pick([0, 0, -1, "0", 5]))),
            ("", lambda: {"get_param": pick(["OS::stack_name", "OS::project_id", "OS::stack_id"])}),
            ("2015-04-30", lambda: {"digest": [pick(["md5", "SHA256"]), sub("text")]}),
            ("2015-10-15", lambda: {"list_join": ["|", sub("list"), [sub("map"), sub("text")]]}),
            ("2015-10-15", lambda: {"str_replace": {"template": "a b c", "params": sub("map")}}),
            ("2015-10-15", lambda: {"str_split": [",", sub("text"), pick([0, "0", -1])]}),
            ("2016-10-14", lambda: self.yaql("coalesce($.data, []).join('+')", sub("list"))),
            ("2017-09-01", lambda: {"make_url": {"host": sub("text"), "query": {"q": sub()}}}),
        ]
        old = [
            ("", lambda: {"Fn::Select": [pick([0, "1", 9]), sub("list")]}),
            ("", lambda: {"Fn::Join": [":", sub("list")]}),
            ("", lambda: {"Fn::Base64": sub("text")}),
            ("", lambda: {"Fn::Replace": [{"a": sub("number")}, sub("text")]}),
        ]
        return forms + old if self.version == VERSIONS[0] or self.slip() else forms

    def yaql(self, expression, data):
        return {"yaql": {"expression": expression + "(" * self.slip(), "data": data}}

    def number_forms(self, sub):
        return [
            ("2016-10-14", lambda: self.yaql("coalesce($.data, []).len()", sub("list"))),
            ("2016-10-14", lambda: self.yaql("$.data + 1", sub("number"))),
        ]

    def flag_forms(self, sub):
        return [
            ("2017-09-01", lambda: {"contains": [sub("text"), sub("list")]}),
            ("2016-10-14", lambda: self.yaql("$.data = null", sub())),
        ]

    def list_forms(self, sub):
        concat = self.random.choice(["list_concat", "list_concat_unique"])
        zipped = {"permutations": self.chance(0.8)} if self.has("2017-09-01") else {}
        return [
            ("", lambda: [self.member("text") for _ in range(self.random.randint(1, 3))]),
            ("2015-04-30", lambda: self.repeat({"<n>": sub("list")}, sub("text"))),
            ("2015-04-30", lambda: self.repeat({"<n>": sub("list"), "a": ["b"]}, "<n>a", zipped)),
            ("2015-10-15", lambda: {"str_split": [self.random.choice(", "), sub("text")]}),
            ("2016-10-14", lambda: self.repeat({"<n>": sub("map")}, "key <n>")),
            ("2016-10-14", lambda: self.yaql("coalesce($.data, []).where($ != '')", sub("list"))),
            ("2017-02-24", lambda: {"filter": [sub("list"), sub("list")]}),
            ("2017-09-01", lambda: {concat: [sub("list"), self.member("list")]}),
        ]

    def repeat(self, for_each, template, more=None):
        return {"repeat": {"for_each": for_each, "template": template, **(more or {})}}

    def map_forms(self, sub):
        renames = {"keys": {"a": self.random.choice(["z", "z", None])}, "values": {"a": 7}}
        return [
            ("", lambda: {key: self.member(None) for key in self.random.sample(KEYS, 2)}),
            ("", lambda: {"c": self.with_path("map", self.random.choice([*KEYS, 1]))}),
            ("2016-04-08", lambda: {"map_merge": [sub("map"), self.member("map")]}),
            ("2016-10-14", lambda: {"map_replace": [sub("map"), renames]}),
            ("2016-10-14", lambda: self.yaql("{x => $.data}", sub())),
        ]

    def output(self, name):
        kind = self.outputs[name] = self.random.choice(KINDS)
        if self.conditions and self.chance(0.1):
            condition = self.random.choice(self.conditions)
            return {
                "condition": condition,
                "value": self.guarded(condition, lambda: self.expr(kind)),
            }
        return {"value": self.expr(kind, 3)}

    def resource(self, name, earlier):
        condition = (
            self.random.choice(self.conditions) if self.conditions and self.chance(0.3) else None
        )
        forms = [self.single] * 3 + [self.group, self.chain, self.scaling_group] * (self.depth < 2)
        definition, attributes = self.guarded(condition, self.random.choice(forms))
        if condition:
            definition["condition"] = condition
        if earlier and self.chance(0.2):
            definition["depends_on"] = name if self.slip() else self.random.choice(earlier)
        self.readable["text"].append(({"get_resource": name}, condition))
        for path, kind in attributes:
            self.readable[kind].append(({"get_attr": [name, *path]}, condition))
        return definition

    def single(self):
        """A definition, and the paths of its attributes with their kinds."""
        kind, roll = self.random.choice(KINDS), self.random.random()
        if roll < 0.35 and self.depth < 2:
            return self.nested()
        if roll < 0.7:
            properties = {"value": self.expr(kind)}
            if self.chance(0.2):
                properties["type"] = PARAMETER_TYPES[kind]
            return {"type": "OS::Heat::Value", "properties": properties}, [(["value"], kind)]
        if roll < 0.85:
            properties = {
                "network": "net",
                "name": self.member("text"),
                "tags": self.member("list"),
            }
            properties["admin_state_up"] = self.member("flag")
            attributes = [(["fixed_ips", 0, "ip_address"], "text"), (["fixed_ips", 0], "map")]
            return {"type": "OS::Neutron::Port", "properties": properties}, attributes
        if roll < 0.95:
            properties = {"size": 1 + self.slip() * -1, "metadata": self.member("map")}
            return {"type": "OS::Cinder::Volume", "properties": properties}, [(["status"], "text")]
        return {"type": "OS::Heat::None", "properties": {"x": self.expr()}}, [(["any"], "text")]

    def nested(self):
        name = f"child{len(self.tree.files)}.yaml"
        child = Template(self.tree, name, self.depth + 1)
        properties = {
            parameter: self.expr(kind, 1) if required else self.member(kind)
            for parameter, (kind, required) in child.parameters.items()
            if (required and not self.slip()) or self.chance(0.5)
        }
        if self.chance(0.5):
            self.tree.registry[f"Site::{name[:-5]}"] = name
            name = f"Site::{name[:-5]}"
        attributes = [([output], kind) for output, kind in child.outputs.items()]
        return {"type": name, "properties": properties}, attributes

    def group(self):
        member, attributes = self.single()
        properties = {"count": self.expr("number", 1), "resource_def": member}
        if self.chance(0.2):
            properties["removal_policies"] = [{"resource_list": [self.random.choice(["0", 1])]}]
        paths = [(["refs"], "list"), (["refs_map"], "map"), (["removed_rsrc_list"], "list")]
        definition = {"type": "OS::Heat::ResourceGroup", "properties": properties}
        return definition, paths + self.of_members(attributes, [], ["attributes"])

    def chain(self):
        member, attributes = self.single()
        properties = {
            "resources": [member["type"]] * self.random.randint(1, 2),
            "resource_properties": member["properties"],
            "concurrent": self.expr("flag", 0),
        }
        definition = {"type": "OS::Heat::ResourceChain", "properties": properties}
        return definition, [(["refs"], "list"), *self.of_members(attributes, [], ["attributes"])]

    def scaling_group(self):
        member, attributes = self.single()
        # One member at most: Heat orders several by when each was made.
        properties = {"min_size": self.random.randint(0, 1), "max_size": 1, "resource": member}
        paths = [(["current_size"], "number"), (["refs"], "list")]
        definition = {"type": "OS::Heat::AutoScalingGroup", "properties": properties}
        return definition, paths + self.of_members(attributes, ["outputs_list"], ["outputs"])

    def of_members(self, attributes, as_list, as_map):
        path, kind = self.random.choice(attributes)
        found = [([*as_map, *path], "map")]
        if kind == "text":
            found.append(([*as_list, *path], "list"))
        if self.chance(0.3):
            found.append(([f"resource.0.{path[0]}", *path[1:]], kind))
        return found
