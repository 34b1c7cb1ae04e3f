"""The size of a server's user data, with what Heat wraps it in."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import NamedTuple

from heatc.intrinsics.text import cut_at_keys
from heatc.ir.operations import Op
from heatc.ir.values import Unknown, Value
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.openstack.networking import SERVER
from heatc.rules.rule import Finding, resource_rule

# Nova takes 65,535 characters of base64.
_MOST_BYTES = 65_535 // 4 * 3
_BASE64_LINE = 76
# Values share their parts and configs can hold configs, so going deep could take very long.
_DEEPEST = 3


class _Wrapping(NamedTuple):
    """The bytes that Heat adds. They vary with its release and with the length of its URLs."""

    least: int
    usual: int


_WRAPPINGS = {
    "RAW": _Wrapping(0, 0),
    "HEAT_CFNTOOLS": _Wrapping(6_300, 6_500),
    "SOFTWARE_CONFIG": _Wrapping(3_100, 3_700),
}


def _known_pieces(value: Value, depth: int = _DEEPEST) -> Iterator[str]:
    """Stretches that a text is sure to have, whatever its Unknown parts turn out to be."""
    match value:
        case str():
            yield value
        case Unknown(op=Op.CONFORM | Op.TEXT | Op.EXPECT, args=(inner, *_)):
            yield from _known_pieces(inner, depth)
        case Unknown(op=Op.JOIN, args=(_, list(lists), _)) if depth:
            for items in lists:
                for item in items if isinstance(items, list) else ():
                    yield from _known_pieces(item, depth - 1)
        case Unknown(op=Op.REPLACE, args=(str(template), dict(params), _)) if depth:
            pieces = cut_at_keys(template, params)
            yield from pieces[::2]
            for key in pieces[1::2]:
                yield from _known_pieces(params[key], depth - 1)


def _strings_in(value: Value, depth: int = 2 * _DEEPEST) -> Iterator[str]:
    if isinstance(value, (list, dict)):
        for member in (value.values() if isinstance(value, dict) else value) if depth else ():
            yield from _strings_in(member, depth - 1)
    else:
        yield from _known_pieces(value)


def _text_pieces(value: ValueView) -> Iterator[str]:
    return _known_pieces(value.sealed if value.text is None else value.text)


def _loaded_pieces(server: ResourceView, value: ValueView, depth: int = _DEEPEST) -> Iterator[str]:
    """The same, where Heat puts the text of a config in the place of its id."""
    config = server.referent(value, "OS::Heat::SoftwareConfig")
    if config is None:
        yield from _text_pieces(value)
    elif config.is_a("OS::Heat::MultipartMime"):
        for part in config["parts"] if depth else ():
            yield from _loaded_pieces(server, part["config"], depth - 1)
    elif config.is_a("OS::Heat::CloudConfig"):
        # YAML may write a repeated part as an alias, so each string counts once.
        yield from dict.fromkeys(_strings_in(config["cloud_config"].sealed))
    else:
        yield from _text_pieces(config["config"])


def _known_text(pieces: Iterator[str]) -> tuple[str, bool]:
    """The pieces joined, and whether that is all: a text far over the limit is cut short."""
    kept: list[str] = []
    length = 0
    for piece in pieces:
        if length > 2 * _MOST_BYTES:
            return "".join(kept), False
        kept.append(piece)
        length += len(piece)
    return "".join(kept), True


def _size_as_mime_part(text: str) -> int:
    if text.isascii():
        return len(text) - text.count("\r\n")
    encoded = len(text.encode(errors="replace")) * 4 // 3
    return encoded + encoded // _BASE64_LINE


def _is_one_mime_part(server: ResourceView, text: str) -> bool:
    """Whether `SOFTWARE_CONFIG` is sure to wrap the text whole.

    It takes a multipart text apart, and gives Ignition's JSON no MIME at all.
    """
    return (
        server.referent(server["user_data"], "OS::Heat::MultipartMime") is None
        and "multipart/" not in text.lower()
        and '"ignition"' not in text
    )


@resource_rule("server-user-data-too-big", SERVER, severity="error")
def user_data_too_big(server: ResourceView) -> Iterator[Finding]:
    """A server's user data is larger than Nova allows."""
    data, form = server["user_data"], server["user_data_format"].text
    pieces = (
        _loaded_pieces(server, data) if form in ("RAW", "SOFTWARE_CONFIG") else _text_pieces(data)
    )
    text, is_all = _known_text(pieces)
    own = len(text.encode(errors="replace"))
    size, wrapping = own - (0 if form == "RAW" else text.count("\r\n")), _WRAPPINGS["RAW"]
    fits_unwrapped = size <= _MOST_BYTES
    if form == "HEAT_CFNTOOLS" or (form == "SOFTWARE_CONFIG" and _is_one_mime_part(server, text)):
        size, wrapping = _size_as_mime_part(text), _WRAPPINGS[form]
        if metadata := server.metadata.data:
            size += len(json.dumps(metadata))
    elif form == "SOFTWARE_CONFIG" and '"ignition"' not in text:
        wrapping = _WRAPPINGS[form]
    if size + wrapping.usual <= _MOST_BYTES:
        return
    least = "" if is_all and data.size_in_bytes is not None else "at least "
    message = f"`user_data` has {least}{own:,} bytes"
    help = "have the server fetch the large parts, or deliver them with a software deployment"
    if fits_unwrapped:
        message += f", or about {size + wrapping.usual:,} once Heat has wrapped it for `{form}`"
        if size > own and not text.isascii():
            help = "one character outside ASCII makes all of the text a third larger; remove those"
    # An operator can make `RAW` the default format.
    may_be_raw = fits_unwrapped and not server.given["user_data_format"].is_set
    yield Finding(
        data.key,
        f"{message}, and Nova takes at most {_MOST_BYTES:,}",
        help,
        certain=size + wrapping.least > _MOST_BYTES and not may_be_raw,
    )
