"""heatc's parser takes what grammar/yaql.lark takes, and stops where that stops."""

import random

import lark

from heatc.intrinsics.yaql.parser import BadSyntax, parse
from heatc.ir import grammars

PIECES = ["a", "$", "1", "'s'", "true", "f(", "(", "[", "{", ",", ",", "=>", ")", "]", "}", "."]
PIECES += ["-", "not", "and", "=", "a", "$.b", ")", "]", "a=>1", "f(a,", "?", "__", "'"]


def where_lark_stops(text):
    try:
        grammars.parser("yaql", start="value", lexer="basic").parse(text)
    except lark.UnexpectedCharacters as problem:
        return problem.pos_in_stream
    except lark.UnexpectedToken as problem:
        return problem.token.start_pos
    return None


def where_heatc_stops(text):
    try:
        parse(text)
    except BadSyntax as problem:
        return problem.start
    return None


def test_texts_that_grow_one_piece_at_a_time():
    rng, accepted = random.Random(1), 0
    for _ in range(250):
        text = ""
        for _ in range(30):
            longer = text + rng.choice(["", " "]) + rng.choice(PIECES)
            stop = where_lark_stops(longer)
            assert where_heatc_stops(longer) == stop, longer
            accepted += stop is None
            if where_lark_stops(f"{longer} #") == len(longer) + 1:
                text = longer
    assert accepted > 100
