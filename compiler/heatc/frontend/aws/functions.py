"""CloudFormation's functions, for values and for conditions."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, error, warning
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import counted, did_you_mean, listing
from heatc.frontend.aws.macros import LANGUAGE_EXTENSIONS, LOOP, SNIPPET, holds_macro, macro_key
from heatc.frontend.expressions import Builder, Malformed, Translator, Use, arguments_in_brackets
from heatc.intrinsics import shapes
from heatc.intrinsics.text import aws_text
from heatc.ir.nodes import (
    Call,
    Const,
    Expr,
    GetAttr,
    GetParam,
    GetResource,
    If,
    Invalid,
    ListExpr,
    MapExpr,
    Pseudo,
    Stage,
    Truth,
    walk,
)
from heatc.ir.operations import Op
from heatc.ir.values import OMIT
from heatc.source.tree import Node

PSEUDO: Mapping[str, Expr] = {
    "AWS::AccountId": Pseudo("account_id"),
    "AWS::NoValue": Const(OMIT),
    "AWS::NotificationARNs": Pseudo("notification_arns"),
    "AWS::Partition": Pseudo("partition"),
    "AWS::Region": Pseudo("region"),
    "AWS::StackId": Pseudo("stack_id"),
    "AWS::StackName": Pseudo("stack_name"),
    "AWS::URLSuffix": Pseudo("url_suffix"),
}
HEAT_ONLY = ("Fn::Replace", "Fn::MemberListToMap", "Fn::ResourceFacade")
ASK_THE_CLOUD = ("Fn::RefAll", "Fn::ValueOf", "Fn::ValueOfAll")
VARIABLE = re.compile(r"\$\{(?:(!)|([^}]*)\})")

_RULES_ONLY = ("Fn::Contains", "Fn::EachMemberEquals", "Fn::EachMemberIn", *ASK_THE_CLOUD)
_HOT = frozenset({"get_param", "get_resource", "get_attr", "get_file", "str_replace", "list_join"})
_VARIABLE_NAME = re.compile(r"[\w.:]+")
_STACK_OUTPUT_KEYS = ("StackName", "OutputName", "Region", "RoleArn")
_MOST_OPERANDS = 10
# A variable is evaluated once for each use, so nested ones multiply.
_MOST_REPEATED = 100_000


class _Variable(Span):
    """The place of a variable in a `Fn::Sub`. Finding it is slow, so that waits until asked."""

    __slots__ = ("_text", "_where")

    def __init__(self, text: Node, where: tuple[int, int]) -> None:
        self.file = text.file
        self._text = text
        self._where = where

    def __getattr__(self, name: str) -> object:
        if name not in Span.__slots__:
            raise AttributeError(name)
        found = self._text.within(self._text.data, *self._where)
        self.line, self.column = found.line, found.column
        self.end_line, self.end_column = found.end_line, found.end_column
        return getattr(found, name)


class Functions(Translator):
    """Translates the values of one template. `extended` says that it has the language extensions.

    Conditions and rules may not read a resource; there `resources` only serve to report that.
    """

    def __init__(
        self,
        resources: Collection[str],
        mappings: Node | None,
        found: list[Diagnostic],
        *,
        extended: bool,
        in_condition: bool = False,
    ) -> None:
        self.resources = resources
        self.mappings = mappings
        self.found = found
        self.extended = extended
        self.in_condition = in_condition
        self._open_mappings = mappings is not None and holds_macro(mappings)
        self._tests: dict[str, Builder] = {
            "Fn::Equals": self._equals,
            "Fn::Not": self._not,
            "Fn::And": self._junction,
            "Fn::Or": self._junction,
        }
        values: dict[str, Builder] = {
            "Ref": self._ref,
            "Fn::Base64": lambda use: use.call(Op.BASE64, use.expr()),
            "Fn::Cidr": self._cidr,
            "Fn::FindInMap": self._find_in_map,
            "Fn::GetAZs": self._get_azs,
            "Fn::GetAtt": self._get_att,
            "Fn::GetStackOutput": self._get_stack_output,
            "Fn::If": self._if,
            "Fn::ImportValue": self._import_value,
            "Fn::Join": self._join,
            "Fn::Length": self._extension,
            "Fn::Select": self._select,
            "Fn::Split": self._split,
            "Fn::Sub": self._sub,
            "Fn::ToJsonString": self._extension,
        }
        super().__init__(values | dict.fromkeys(self._tests, self._test_as_value))

    def is_function(self, node: Node) -> bool:
        if node.keys is None:
            return False
        alone = next(iter(node.keys)) if len(node.keys) == 1 else ""
        return alone == "Ref" or alone.startswith("Fn::") or macro_key(node) is not None

    def _dynamic(self, node: Node) -> Expr | None:
        for name in node.keys or ():
            if ("::" in name or name in _HOT) and (found := self._unusual(node, name)):
                return found
        return super()._dynamic(node)

    def _function(self, use: Use) -> Expr:
        found = super()._function(use)
        # A macro may give a function its arguments.
        if type(found) is Invalid and holds_macro(use.arg):
            return Call(Op.MACRO, (), use.whole, SNIPPET)
        return found

    def _unusual(self, node: Node, name: str) -> Expr | None:
        """A map that a macro computes, or that only looks like a function."""
        alone = len(node.members) == 1
        if alone and name in self.builders:
            return None
        if name.startswith(LOOP) and not self.extended:
            return _invalid(node.keys[name], *needs_extensions("Fn::ForEach"), Code.TRANSFORM)
        if name == macro_key(node):
            return Call(Op.MACRO, (), node, name)
        if name in self.builders:
            others = listing([other for other in node.members if other != name])
            message = f"`{name}` has {others} beside it, but a function must be the only key"
            self.found.append(warning(Code.PLAIN_DATA, node, message, "check the indentation"))
        elif alone and name in _HOT:
            message = f"`{name}` is a function only in HOT, so this map stays plain data"
            self.found.append(warning(Code.PLAIN_DATA, node, message))
        elif alone and name in _RULES_ONLY:
            return _invalid(node.keys[name], f"`{name}` is a function only in `Rules`")
        elif alone and name.startswith("Fn::"):
            help = did_you_mean(name, [*self.builders, SNIPPET])
            if name in HEAT_ONLY:
                help = "it is Heat's; if Heat deploys this template, use `--target heat`"
            elif name == "Fn::Ref":
                help = "write `Ref`"
            return _invalid(node.keys[name], f"CloudFormation has no function `{name}`", help)
        return None

    # References

    def _named(self, name: str, whole: Span, place: Span) -> Expr:
        if name in self.resources:
            self._refuse_in_condition(place)
            return GetResource(Const(name, place), whole)
        if name == "AWS::NoValue":
            return Const(OMIT, whole)
        return GetParam(Const(name, place), whole, or_resource=not self.in_condition)

    def _refuse_in_condition(self, place: Span) -> None:
        if self.in_condition:
            message = "conditions and rules are decided first, so they cannot read a resource"
            raise Malformed(message, span=place, code=Code.LATE_VALUE)

    def _ref(self, use: Use) -> Expr:
        if self.extended and use.is_computed():
            return use.call(Op.MACRO)
        if use.arg.members is not None or use.arg.data is None:
            raise Malformed("`Ref` takes a name, written out", _extensions_help(use))
        name = aws_text(use.arg.data)
        if "." in name and name.partition(".")[0] in self.resources:
            if not holds_module(self.resources, name.partition(".")[0]):
                message = f"there is no resource or parameter `{name}`"
                help = "to read an attribute, use `Fn::GetAtt`"
                raise Malformed(message, help, code=Code.UNKNOWN_PARAMETER, stage=Stage.EVALUATE)
        return self._named(name, use.whole, use.arg)

    def _get_att(self, use: Use) -> Expr:
        self._refuse_in_condition(use.whole)
        arg = use.arg
        if self.extended and use.is_computed():
            return use.call(Op.MACRO)
        if isinstance(arg.data, str):
            resource, _, attribute = arg.data.partition(".")
            if not (resource and attribute):
                help = arguments_in_brackets(use) or "or use `Ref`"
                raise Malformed("`Fn::GetAtt` takes `Resource.Attribute`", help)
            return GetAttr(Const(resource, arg), (Const(attribute, arg),), use.whole)
        first, second = use.items("[resource, attribute]", 2, 2)
        if first.members is not None and not self.extended:
            message = "the resource's name must be written out"
            raise Malformed(message, _extensions_help(use, first), span=first)
        return GetAttr(self.text(use, first), (self.text(use, second),), use.whole)

    def _import_value(self, use: Use) -> Expr:
        return use.call(Op.EXTERNAL, "export", self.text(use, use.arg))

    def _get_stack_output(self, use: Use) -> Expr:
        keys = use.arg.keys or {}
        for name in keys:
            if name not in _STACK_OUTPUT_KEYS:
                help = did_you_mean(name, _STACK_OUTPUT_KEYS, else_list=True)
                raise Malformed(f"`{use.name}` cannot have the key `{name}`", help, span=keys[name])
        if "StackName" not in keys or "OutputName" not in keys:
            raise Malformed(f"`{use.name}` takes a map with `StackName` and `OutputName`")
        return use.call(Op.EXTERNAL, "stack_output", use.expr())

    def _get_azs(self, use: Use) -> Expr:
        if use.arg.members is not None and not use.is_computed():
            raise Malformed("`Fn::GetAZs` takes a region's name, or `''` for the stack's own")
        return _beside(use, Pseudo("availability_zones", use.whole), [use.expr()])

    # Text

    def text(self, use: Use, node: Node) -> Expr:
        """An argument in which a number or a boolean counts as its text."""
        found = use.expr(node)
        if type(found) is Const:
            return Const(aws_text(found.value), found.span)
        return Call(Op.TEXT, (found,), node, use.name)

    def _delimiter(self, use: Use, node: Node) -> Expr:
        if node.data is None or (node.members is not None and not self.extended):
            message = f"the delimiter of `{use.name}` must be a string, written out"
            raise Malformed(message, span=node)
        return self.text(use, node)

    def _join(self, use: Use) -> Expr:
        delimiter, items = use.items("[delimiter, [item, ...]]", 2, 2)
        return use.call(Op.JOIN, self._delimiter(use, delimiter), use.listed([items]), "aws")

    def _split(self, use: Use) -> Expr:
        delimiter, whole = use.items("[delimiter, text]", 2, 2)
        return use.call(Op.SPLIT, self._delimiter(use, delimiter), self.text(use, whole))

    def _sub(self, use: Use) -> Expr:
        template, given = use.arg, None
        if isinstance(template.data, list):
            template, given = use.items("[text, {name: value}]", 2, 2)
            if given.keys is None or use.is_computed(given):
                raise Malformed("the variables of `Fn::Sub` must be a map of names", span=given)
        if not isinstance(template.data, str):
            if self.extended and use.is_computed(template):
                return use.call(Op.MACRO)
            raise Malformed("the text of `Fn::Sub` must be a string, written out", span=template)
        variables = {name: use.expr(node) for name, _, node in given.entries()} if given else {}
        uses = dict.fromkeys(variables, 0)
        pieces: list[Expr] = []
        text, done = template.data, 0
        for found in VARIABLE.finditer(text):
            literal = text[done : found.start()] + ("${" if found[1] else "")
            pieces += [Const(literal, template)] if literal else []
            done = found.end()
            if not found[1] and (name := found[2].strip()) in variables:
                uses[name] += 1
                pieces.append(variables[name])
            elif not found[1]:
                pieces.append(self._variable(name, _Variable(template, found.span())))
        pieces += [Const(text[done:], template)] if text[done:] else []
        for name, count in uses.items():
            if count == 0 and given is not None:
                message = f"the text has no `${{{name}}}` to replace"
                self.found.append(warning(Code.SPARE_REPLACEMENT, given.keys[name], message))
            elif count > 1 and count * sum(1 for _ in walk(variables[name])) > _MOST_REPEATED:
                message = f"with its variables written out, this has over {_MOST_REPEATED:,} parts"
                raise Malformed(message, code=Code.LIMIT_EXCEEDED)
        unused = [variables[name] for name, count in uses.items() if count == 0]
        return _beside(use, _joined(use, pieces, template), unused)

    def _variable(self, name: str, place: Span) -> Expr:
        if name.startswith("Rain::"):
            return Call(Op.MACRO, (), place, name)
        if not _VARIABLE_NAME.fullmatch(name):
            message = "a variable's name may hold only letters, digits, `_`, `.` and `:`"
            raise Malformed(message, "to keep `${...}` as text, write `${!...}`", span=place)
        if ":" in name.replace("::", ""):
            message = f"there is no resource or parameter `{name}`"
            help = f"to keep a policy's variable as text, write `${{!{name}}}`"
            raise Malformed(
                message, help, span=place, stage=Stage.EVALUATE, code=Code.UNKNOWN_PARAMETER
            )
        resource, dot, attribute = name.partition(".")
        if not dot:
            return self._named(name, place, place)
        self._refuse_in_condition(place)
        return GetAttr(Const(resource, place), (Const(attribute, place),), place)

    # Lists and maps

    def _select(self, use: Use) -> Expr:
        index, items = use.items("[index, list]", 2, 2)
        if items.keys is not None and not use.is_computed(items):
            raise Malformed("`Fn::Select` selects from a list, not from a map", span=items)
        position = _whole_number(index)
        if position is None and not use.is_computed(index):
            message = "the index of `Fn::Select` must be a whole number, and not negative"
            raise Malformed(message, span=index, stage=Stage.EVALUATE)
        source = use.expr(items)
        if isinstance(source, Call) and source.op is Op.CIDR and position is not None:
            count = _whole_number(items.members["Fn::Cidr"].members[1])
            if count is not None and 0 < count <= position:
                message = f"`Fn::Cidr` gives {counted(count, 'block')}, so no index {position}"
                raise Malformed(message, span=index, stage=Stage.EVALUATE, code=Code.MISSING_KEY)
        if isinstance(source, ListExpr) and any(map(may_be_no_value, source.items)):
            # An item that is left out keeps its place here, so the list must not close up.
            if position is None:
                places = tuple(map(str, range(len(source.items))))
                table = MapExpr(places, source.items, items)
                return _or_no_value(use.call(Op.SELECT, table, use.listed([index]), "aws", None))
            if position < len(source.items):
                return source.items[position]
        return use.call(Op.SELECT, source, use.listed([index]), "aws")

    def _find_in_map(self, use: Use) -> Expr:
        name, *keys = use.items("[mapping, key, key]", 3, 4)
        last = keys.pop() if len(keys) == 3 else None
        default = last and last.get("DefaultValue")
        if last is not None and (default is None or len(last.members) > 1):
            raise Malformed("the fourth item must be `{DefaultValue: ...}`", span=last)
        for key in (name, *keys):
            if not use.is_computed(key) and not shapes.can_be(key.data, shapes.SCALAR):
                raise Malformed(
                    f"a key must be a string, not {shapes.describe(key.data)}", span=key
                )
        table = self.mappings if self.mappings and self.mappings.keys else None
        if use.is_computed(name):
            keys.insert(0, name)
        else:
            names = table.members if table else {}
            table = names.get(aws_text(name.data))
            if table is None and not self._open_mappings:
                help = did_you_mean(name.data, names, else_list=True)
                message = f"there is no mapping `{name.data}`"
                raise Malformed(message, help, span=name, code=Code.MISSING_KEY)
        if self._open_mappings and (table is None or holds_macro(table)):
            return use.call(Op.MACRO)
        args = (Const(table.data, table) if table else Const({}, name), use.listed(keys), "aws")
        if default is None:
            return use.call(Op.SELECT, *args)
        fallback = use.expr(default)
        found = use.call(Op.SELECT, *args, fallback)
        return _or_no_value(found) if may_be_no_value(fallback) else found

    def _cidr(self, use: Use) -> Expr:
        block, count, *bits = map(use.expr, use.items("[block, count, host bits]", 2, 3))
        if not bits:
            message = "AWS does not document the size of the blocks when it is left out"
            self.found.append(warning(Code.BAD_ARGUMENT, use.whole, message, "add the host bits"))
            return use.call(Op.MACRO)
        return use.call(Op.CIDR, block, count, *bits)

    def _extension(self, use: Use) -> Expr:
        if not self.extended:
            raise Malformed(*needs_extensions(use.name), code=Code.TRANSFORM)
        return use.call(Op.LENGTH if use.name == "Fn::Length" else Op.JSON, use.expr())

    # Conditions

    def _if(self, use: Use) -> Expr:
        name, then, otherwise = use.items("[condition, value, value]", 3, 3)
        return If(condition_named(name), use.expr(then), use.expr(otherwise), use.whole)

    def test(self, node: Node) -> Expr:
        """An expression that must give true or false."""
        if node.members is None and aws_text(node.data) in ("true", "false"):
            return Const(aws_text(node.data) == "true", node)
        name, arg = next(iter(node.members.items())) if len(node.keys or ()) == 1 else ("", node)
        use = Use(name, node, arg, self)
        try:
            if name == "Condition":
                return condition_named(arg)
            if name in self._tests:
                return self._tests[name](use)
            if name == "Fn::If":
                first, *arms = use.items("[condition, condition, condition]", 3, 3)
                named = self.truth(first) if first.keys else condition_named(first)
                return If(named, self.test(arms[0]), self.test(arms[1]), node)
        except Malformed as fault:
            if not holds_macro(node):
                return _invalid(fault.span or node, fault.message, fault.help, fault.code)
            return Call(Op.MACRO, (), node, SNIPPET)
        if name in ("Ref", "Fn::FindInMap"):
            return use.call(Op.EQUALS, self.text(use, node), "true")
        if name not in self.builders and self.is_function(node):
            return self.expr(node)
        help = f"write `{{Condition: {node.data}}}`" if isinstance(node.data, str) else ""
        message = f"this must be {listing([*self._tests, 'Condition'], 'or')}"
        return _invalid(node, message, help, Code.BAD_CONDITION)

    def truth(self, node: Node) -> Truth:
        found = self.test(node)
        return found if isinstance(found, Truth) else Truth(found, node)

    def _test_as_value(self, use: Use) -> Expr:
        if not self.in_condition:
            message = f"CloudFormation documents `{use.name}` only for conditions and rules"
            help = "define a condition, and use `Fn::If`"
            self.found.append(warning(Code.BAD_CONDITION, use.whole, message, help))
        return self.test(use.whole)

    def _equals(self, use: Use) -> Expr:
        sides = [use.expr(node) for node in use.items("[value, value]", 2, 2)]
        # Templates compare a parameter with `AWS::NoValue` to ask whether it is empty.
        sides = [Const("", side.span) if side == Const(OMIT) else side for side in sides]
        return use.call(Op.EQUALS, *(Call(Op.TEXT, (side,), side.span, use.name) for side in sides))

    def _not(self, use: Use) -> Expr:
        return use.call(Op.NOT, self.truth(use.items("[condition]", 1, 1)[0]))

    def _junction(self, use: Use) -> Expr:
        operands = use.items("[condition, condition, ...]", 0, None)
        if not 2 <= len(operands) <= _MOST_OPERANDS:
            message = f"`{use.name}` takes 2 to {_MOST_OPERANDS} conditions, not {len(operands)}"
            raise Malformed(message, "nest them" if operands[2:] else "")
        return use.call(Op.AND if use.name == "Fn::And" else Op.OR, *map(self.truth, operands))


class RuleFunctions(Functions):
    """`Rules` can also look into lists."""

    def __init__(self, conditions: Functions) -> None:
        super().__init__(
            conditions.resources,
            conditions.mappings,
            conditions.found,
            extended=conditions.extended,
            in_condition=True,
        )
        self._tests |= {
            "Fn::Contains": self._contains,
            "Fn::EachMemberEquals": self._each_member,
            "Fn::EachMemberIn": self._each_member,
        }

    def _texts(self, use: Use, node: Node) -> Expr:
        if not isinstance(node.data, list):
            return use.expr(node)
        return ListExpr(tuple(self.text(use, item) for item in node.items()), node)

    def _contains(self, use: Use) -> Expr:
        items, item = use.items("[list, value]", 2, 2)
        return use.call(Op.CONTAINS, self.text(use, item), self._texts(use, items))

    def _each_member(self, use: Use) -> Expr:
        one = use.name == "Fn::EachMemberEquals"
        items, wanted = use.items("[list, value]" if one else "[list, list]", 2, 2)
        allowed = ListExpr((self.text(use, wanted),), wanted) if one else self._texts(use, wanted)
        return use.call(Op.EQUALS, use.call(Op.FILTER, allowed, self._texts(use, items)), [])


def condition_named(node: Node) -> Truth:
    if node.members is not None or node.data is None:
        message = "this must be the name of a condition, written out"
        help = "define it under `Conditions`" if node.keys else ""
        raise Malformed(message, help, span=node, code=Code.BAD_CONDITION)
    return Truth(Const(aws_text(node.data), node), node)


def needs_extensions(name: str) -> tuple[str, str]:
    return f"`{name}` needs a transform", f"add `Transform: {LANGUAGE_EXTENSIONS}`"


def holds_module(resources: Collection[str], name: str) -> bool:
    """Whether a resource is a module, whose own resources are named `Module.Resource`."""
    declared = resources[name] if isinstance(resources, Mapping) else None
    return isinstance(declared, dict) and str(declared.get("Type")).endswith("::MODULE")


def may_be_no_value(expr: Expr) -> bool:
    if isinstance(expr, If):
        return may_be_no_value(expr.then) or may_be_no_value(expr.otherwise)
    return isinstance(expr, Const) and expr.value is OMIT


def _invalid(span: Span, message: str, help: str = "", code: Code = Code.BAD_ARGUMENT) -> Invalid:
    return Invalid(error(code, span, message, help), Stage.PARSE, span)


def _extensions_help(use: Use, node: Node | None = None) -> str:
    return f"to compute it, add `Transform: {LANGUAGE_EXTENSIONS}`" if use.is_computed(node) else ""


def _whole_number(node: Node) -> int | None:
    text = aws_text(node.data)
    return int(text) if isinstance(text, str) and re.fullmatch("[0-9]{1,18}", text) else None


def _joined(use: Use, pieces: Sequence[Expr], place: Span) -> Expr:
    match pieces:
        case [Const(str()) as only]:
            return only
        # On its own, an id keeps its kind, and a parameter its allowed values.
        case [GetResource() as only]:
            return only
        case [GetAttr() | GetParam() as only]:
            return use.call(Op.EXPECT, use.call(Op.TEXT, only), "string")
    return use.call(Op.JOIN, "", ListExpr((ListExpr(tuple(pieces), place),), place), "aws")


def _beside(use: Use, value: Expr, others: Sequence[Expr]) -> Expr:
    """An expression that gives `value` but also evaluates `others`, for their faults and edges."""
    computed = [other for other in others if type(other) is not Const]
    if not computed:
        return value
    keys = tuple(map(str, range(len(computed) + 1)))
    return use.call(Op.SELECT, MapExpr(keys, (value, *computed), use.whole), ["0"], "aws")


def _or_no_value(found: Call) -> Expr:
    """An operation's argument cannot be left out, so null stands for `AWS::NoValue` in one."""
    span = found.span
    is_null = Call(Op.EQUALS, (found, Const(None, span)), span, found.spelling)
    return If(Truth(is_null, span), Const(OMIT, span), found, span)
