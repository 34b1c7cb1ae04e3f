"""Random expressions and data. Most are well typed, so that they get beyond their first call."""

import re

from heatc.ir import types
from heatc.ir.values import Unknown, make_list, make_map, named, type_of

# A capital in angle brackets is a Text, Number, Boolean, List, Map, Pattern, Key or Anything.
# A small letter is the same inside a lambda, where `$` is an item.
FORMS = {
    "T": """<T> + <T>; concat(<T>, <T>); concat(<T>); str(<A>); <T>.toUpper(); <T>.toLower();
        <T>.trim(); <T>.trim(<T>); <T>.trimLeft(chars => <T>); <T>.trimRight(); <L>.join(<T>);
        <T>.join(<L>); <T>.replace(<T>, <T>); <T>.substring(<N>); <T>.substring(<N>, <N>);
        <T> * <N>; <N> * <T>; <P>.search(<T>); <P>.replace(<T>, <T>); <T>.replace(<P>, '\\\\1');
        <T>.split(<T>)[<N>]; <T>.norm(); <T>.replace(<M>, <N>); <T>?.toUpper(); hex(<N>)""",
    "N": """<N> + <N>; <N> - <N>; <N> * <N>; <N> / <N>; <N> mod <N>; -<N>; +<N>; abs(<N>); len(<A>);
        <L>.len(); <M>.len(); <L>.count(); int(<A>); float(<A>); <L>.sum(); <L>.sum(<N>);
        <L>.max(); <L>.min(initial => <A>); max(<A>, <A>); min(<N>, <N>); <L>.indexOf(<A>);
        <T>.indexOf(<T>); <T>.lastIndexOf(<T>); <L>.indexWhere(<b>); <L>.lastIndexWhere(<b>)""",
    "B": """<A> = <A>; <A> != <A>; <A> != null; <L> = <L>; <M> = <M>; <A> < <A>; <N> <= <N>;
        <T> > <T>; <A> >= <A>; not <A>; <B> and <B>; <B> or <B>; <A> in <L>; <T> in <T>; bool(<A>);
        <L>.contains(<A>); <M>.containsKey(<K>); <M>.containsValue(<A>); <L>.any(); <L>.any(<b>);
        all(<L>); <L>.all(predicate => <b>); isList(<A>); isDict(<A>); isString(<A>); isSet(<A>);
        isNumber(<A>); isInteger(<A>); isBoolean(<A>); isIterable(<A>); isEmpty(<A>);
        <T>.isEmpty(); <T>.startsWith(<T>); <T>.endsWith(<T>, <T>); <T> =~ <T>; <T> !~ <P>;
        <T>.matches(<T>); <P>.matches(<T>); <M>.keys() < <M>.keys()""",
    "L": """[<A>, <A>]; [<A>]; list(<A>, <A>); list(<L>); <L>.where(<b>); <L>.where($ != null);
        <L>.select(<a>); <L>.map([$, <a>]); <L>.filter($); <L>.selectMany(<a>); <L>.flatten();
        <L>.distinct(); distinct(<L>, <a>); <L>.toList(); <L> + <L>; <L> * <N>; <L>.skip(<N>);
        <L>.take(<N>); <L>.append(<A>); <L>.concat(<L>); concat(<L>, <L>); <L>.zip(<L>);
        <L>.zip(<L>, <L>); <L>.enumerate(); <L>.reverse(); <A>.repeat(2); range(<N>);
        <L>.zip(<A>.repeat()); range(<N>, <N>); range(<N>, <N>, step => <N>); <L>.orderBy($);
        <L>.orderByDescending(<a>); <L>.groupBy(<a>); <L>.groupBy(<k>, <a>); <M>.keys();
        <M>.values(); <M>.items(); <M>.items().select($[1]); <T>.split(); <T>.split(<T>);
        <T>.rightSplit(<T>, <N>); <T>.rightSplit(separator => <T>, maxSplits => <N>);
        <T>.split(maxSplits => 1); <P>.split(<T>); <T>.split(<P>, <N>); <L>.a;
        <L>.replace(<N>, <A>);
        <L>.takeWhile(<b>); <L>.skipWhile(<b>); <L>.splitAt(<N>); <L>.zipLongest(<L>);
        <T>.toCharArray(); <L>.orderBy(<a>).thenBy(<a>); <L>.limit(<N>); sequence().take(<N>)""",
    "M": """{<K> => <A>}; {a => <A>, b => <A>}; dict(<K> => <A>); dict(<L>); dict(<M>.items());
        dict(<L>.select([<k>, <a>])); dict(<L>.groupBy(<k>)); <L>.toDict(<k>);
        <L>.toDict(<k>, <a>); <M> + <M>; <M>.mergeWith(<M>); <M>.set(<K>, <A>); <M>.set(<M>);
        <M>.deleteAll(<L>); $.data.maps.where($ != null).reduce($1.mergeWith($2), {});
        {a => <L>}.mergeWith({a => <L>}); {a => <A>}.mergeWith({a => <A>}); <M>.delete(<K>)""",
    "A": """<M>.a; <M>?.b; <A>?.a; <M>[<K>]; <M>[<K>, <A>]; <M>.get(<K>); <M>.get(<K>, <A>);
        <L>[<N>]; <L>.first(); <L>.first(<A>); <L>.last(default => <A>); <L>.last(); <L>.single();
        coalesce(<A>, <A>); switch(<B> => <A>, <A> => <A>); switch(<B> => <A>, true => <A>);
        <A> and <A>; <A> or <A>; let(x => <A>) -> [$x, <A>]; let(x => <L>) -> [$x.len(), $x];
        let(<A>) -> <a>; let(x => <A>) -> <L>.select([$x, $]); <L>.reduce($1 + $2);
        <L>.aggregate([$2, <a>], seed => <A>); <A> + <A>; <A> * <A>; <A> - <A>; <A>[<A>]""",
}
LEAVES = {
    "T": "'a'; ''; ','; ' a,b, '; b; '12'; $.data.text; $.data.text; $.data.texts[0]; '(a'",
    "N": "0; 1; 1; 2; 2; 3; (-1); (-2); 1.5; true; $.data.number",
    "B": "true; false; $.data.flag",
    "L": "[]; [1, 2, 1]; $.data.list; $.data.list; $.data.maps; $.data.texts; $.data.numbers",
    "M": "{}; {a => 1}; $.data.map; $.data.map; $.data.other; $.data.maps[0]",
    "P": "regex('a|,'); regex('(a+)(,?)'); regex(''); regex($.data.text); regex('(a|b)*')",
    "K": "a; b; 'c'; 1; null; $.data.text",
    "A": "null; $.data.any; $.data.any; $x; $2",
}
_HOLE = re.compile(r"<([A-Za-z])>")


def _pick(rng, choices):
    return rng.choice(choices.split(";")).strip()


def expression(rng, kind="A", depth=3, in_lambda=False):
    if rng.random() < (0.6 if kind == "A" else 0.04):
        kind = rng.choice("TNBLLLMM")
    if rng.random() < 0.005:
        return rng.choice(("nope()", "1.nope()", "'{0}'.format(1)"))
    if in_lambda and rng.random() < 0.3:
        return "$"
    if depth == 0 or kind not in FORMS or rng.random() < 0.15:
        leaf = _pick(rng, LEAVES[kind])
        return leaf.replace("$.data", "$root.data") if in_lambda else leaf

    def fill(hole):
        inside = in_lambda or hole[1].islower()
        text = expression(rng, hole[1].upper(), rng.randrange(depth), inside)
        return f"({text})" if " " in text and rng.random() < 0.95 else text

    return _HOLE.sub(fill, _pick(rng, FORMS[kind]))


def whole_expression(rng):
    text = expression(rng, depth=rng.choice((1, 2, 3, 3, 4)))
    return f"let(root => $) -> {text}" if "$root" in text else text


def _text(rng):
    text = rng.choice(("a", "b", "", "a,b", " A ", "7", "é", "aa,,a"))
    return named(text, "Network") if rng.random() < 0.1 else text


def _list(rng, item):
    return [item() for _ in range(rng.choice((0, 1, 2, 2, 3, 4)))]


def _map(rng, depth):
    return {key: _any(rng, depth - 1) for key in rng.sample("abc", rng.randrange(4))}


def _any(rng, depth):
    kind = rng.randrange(7 if depth > 0 else 3)
    if kind < 3:
        return _text(rng) if kind == 0 else rng.choice((None, None, True, False, 0, 1, 1.0, 2))
    return _list(rng, lambda: _any(rng, depth - 1)) if kind < 5 else _map(rng, depth)


def data(rng):
    return {
        "text": _text(rng),
        "number": rng.choice((0, 1, 2, -3, 2.5)),
        "flag": rng.random() < 0.5,
        "any": _any(rng, 2),
        "list": _list(rng, lambda: _any(rng, 2)),
        "texts": _list(rng, lambda: _text(rng)),
        "numbers": _list(rng, lambda: rng.randrange(4)),
        "maps": _list(rng, lambda: _map(rng, 2) if rng.random() < 0.9 else None),
        "map": _map(rng, 3),
        "other": _map(rng, 3),
    }


def hide(rng, value, share=0.12):
    """The value with some parts made Unknown. Each keeps what it hides as its one argument."""
    if rng.random() < share:
        exact = type_of(value)
        loose = (types.nullable(exact), types.union([exact, types.STRING]), types.ANY)
        return Unknown("hidden", (value,), rng.choice((exact, exact, *loose)))
    if isinstance(value, list):
        items = [hide(rng, item, share) for item in value]
        if rng.random() < share / 4:
            items.insert(0, Unknown("dropped", (), types.union([types.STRING, types.ABSENT])))
        return make_list(items)
    if isinstance(value, dict):
        entries = {key: hide(rng, item, share) for key, item in value.items()}
        if "a" not in entries and rng.random() < share / 4:
            entries["a"] = Unknown("dropped", (), types.union([types.STRING, types.ABSENT]))
        return make_map(entries)
    return value


def reveal(value):
    def stays(item):
        return not (isinstance(item, Unknown) and item.op == "dropped")

    if isinstance(value, Unknown):
        return value.args[0]
    if isinstance(value, list):
        return [reveal(item) for item in value if stays(item)]
    if isinstance(value, dict):
        return {key: reveal(item) for key, item in value.items() if stays(item)}
    return value


_SPACED_TOKENS = r"""
    a b x1 _a __a é true false null in mod and or not $ $a $1 1 2.5 1. 1a 0x1 ٣
    f( not( and( __f( ( ( ) ) [ [ ] ] { } , , , => . . ?. -> + - * / = != < <= > >= =~ !~
    'a' "b" `c\`` '\n' '\.' '\x41' '\xZ1' '\u00e9' '\N{DASH}' '\101' ' " \ ! ? # : ==
"""
TOKENS = (*_SPACED_TOKENS.split(), "\n", "\t", "\x0c", "'a\nb'", "'a\\\nb'", "'é\\\\'")
_SPACED_BINARY = ". ?. =~ !~ * / mod + - > < >= <= != = in and or ->"
_BINARY = _SPACED_BINARY.split()


def token_soup(rng):
    return "".join(rng.choice(TOKENS) + rng.choice(("", " ")) for _ in range(rng.randrange(7)))


def operator_chain(rng, depth=2):
    """Operators without parentheses, and argument lists with gaps."""

    def arguments():
        def inner():
            return operator_chain(rng, depth - 1)

        slots = (inner, inner, inner, lambda: "", lambda: f"{inner()} => {inner()}")
        return ",".join(rng.choice(slots)() for _ in range(rng.randrange(4)))

    def operand():
        text = rng.choice(("a", "1", "$x", "'s'", "null"))
        if depth and rng.random() < 0.25:
            text = rng.choice(("f(%s)", "[%s]", "{%s}", "(%s)", "a[%s]")) % arguments()
        prefixes = rng.choices(("-", "+", "not "), k=rng.choice((0, 0, 0, 1, 2)))
        return "".join(prefixes) + text + rng.choice(("", "", "", "[0]"))

    more = (f" {rng.choice(_BINARY)} {operand()}" for _ in range(rng.randrange(depth + 2)))
    return operand() + "".join(more)


def damaged(rng, text):
    at = rng.randrange(len(text) + 1)
    return text[:at] + rng.choice(("", rng.choice(TOKENS))) + text[at + rng.randrange(2) :]
