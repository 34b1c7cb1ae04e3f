"""Operations that write a value in some standard form: digests, URLs, address blocks."""

from __future__ import annotations

import itertools
import json
from urllib.parse import quote, urlencode

from heatc.diagnostics.wording import did_you_mean
from heatc.intrinsics import shapes
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import BadArgument
from heatc.intrinsics.logic import members_of
from heatc.intrinsics.operation import Argument, Param, operation
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import Data, Value, is_known

URL_PARTS = ("scheme", "username", "password", "host", "port", "path", "query", "fragment")
_WITH_AUTHORITY = (
    *("ftp", "http", "gopher", "nntp", "telnet", "imap", "wais", "file", "mms"),
    *("https", "shttp", "snews", "prospero", "rtsp", "rtsps", "rtspu", "rsync", "svn"),
    *("svn+ssh", "sftp", "nfs", "git", "git+ssh", "ws", "wss"),
)


@operation(
    Op.DIGEST,
    Param("the algorithm", shapes.STRING),
    Param("the text", shapes.STRING),
    result=types.STRING,
    partial=True,
)
def digest(algorithm: Argument, text: Argument) -> Value:
    import hashlib

    shapes.need(algorithm)
    # The SHAKE digests need a length, which Heat does not give.
    names = sorted(name for name in hashlib.algorithms_available if "shake" not in name)
    if algorithm.lower() not in names:
        raise BadArgument(
            (0,),
            "there is no such digest algorithm",
            detail=f"there is no digest algorithm `{algorithm}`",
            help=did_you_mean(algorithm, names),
        )
    shapes.need(text)
    try:
        return hashlib.new(algorithm.lower(), text.encode("latin-1")).hexdigest()
    except UnicodeEncodeError:
        raise BadArgument((1,), "Heat digests only text that Latin-1 can hold") from None


def check_url(parts: dict[str, Value]) -> None:
    for name, value in parts.items():
        if name == "query":
            shapes.expect(value, shapes.MAP | {"absent"}, (0, name), "`query`")
        elif name == "port":
            shapes.expect(value, shapes.SCALAR | {"absent"}, (0, name), "`port`")
            if is_known(value) and not 0 < _integer(value, (0, name), "`port`") <= 65535:
                raise BadArgument((0, name), "`port` must be from 1 to 65535")
        elif name in URL_PARTS:
            shapes.expect(value, shapes.STRING | {"absent"}, (0, name), f"`{name}`")


def check_scheme(parts: dict[str, Value]) -> None:
    if isinstance(scheme := parts.get("scheme"), str) and ":" in scheme:
        raise BadArgument((0, "scheme"), "`scheme` may not hold a colon")


@operation(Op.URL, Param("the parts", shapes.MAP), result=types.STRING, partial=True)
def url(parts: Argument) -> Value:
    written: Argument = members_of(parts)
    shapes.need(written)
    check_url(written)
    check_scheme(written)
    shapes.need_all(parts)
    try:
        user, password = (quote(parts.get(name, ""), safe="") for name in ("username", "password"))
        host = parts.get("host", "")
        host = quote(host[1:-1] if host[:1] + host[-1:] == "[]" else host, safe=":")
        authority = f"[{host}]" if ":" in host else host
        if user or password:
            authority = f"{user}{':' if password else ''}{password}@{authority}"
        if "port" in parts:
            authority += f":{parts['port']}"
        query = urlencode(parts.get("query", {})).replace("%2F", "/")
        path, fragment = (quote(parts.get(name, "")) for name in ("path", "fragment"))
    except UnicodeError:
        raise BadArgument((0,), "a part is not valid Unicode text") from None
    # Not `urlunsplit`, whose result without a host differs from one Python to the next.
    scheme = parts.get("scheme", "")
    if authority or (scheme in _WITH_AUTHORITY and not path.startswith("//")):
        path = f"//{authority}{'/' if path[:1] not in ('', '/') else ''}{path}"
    return f"{scheme and f'{scheme}:'}{path}{query and f'?{query}'}{fragment and f'#{fragment}'}"


def _integer(value: Data, path: tuple[str | int, ...], what: str) -> int:
    try:
        return int(value)
    except (ValueError, OverflowError):
        raise BadArgument(path, f"{what} must be an integer") from None


@operation(Op.BASE64, Param("the text", shapes.SCALAR), result=types.STRING, budgeted=True)
def base64(budget: Budget, text: Data) -> str:
    import base64

    text = text if isinstance(text, str) else json.dumps(text)
    budget.spend(2 * len(text))
    return base64.b64encode(text.encode(errors="replace")).decode()


@operation(
    Op.JSON, Param("the value", shapes.LIST | shapes.MAP), result=types.STRING, budgeted=True
)
def to_json(budget: Budget, value: Data) -> str:
    budget.spend(budget.size(value))
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


@operation(
    Op.CIDR,
    Param("the address block", shapes.STRING),
    Param("the count", shapes.STRING | shapes.NUMBER),
    Param("the number of host bits", shapes.STRING | shapes.NUMBER),
    result=types.ListOf(types.STRING),
    partial=True,
)
def cidr(block: Argument, count: Argument, bits: Argument) -> Value:
    import ipaddress

    shapes.need(count, bits)
    count, bits = _integer(count, (1,), "the count"), _integer(bits, (2,), "the number of bits")
    if not 1 <= count <= 256:
        raise BadArgument((1,), "the count must be from 1 to 256")
    if not 0 <= bits <= 128:
        raise BadArgument((2,), "the number of host bits must be from 0 to 128")
    shapes.need(block)
    try:
        network = ipaddress.ip_network(block, strict=False)
    except ValueError:
        raise BadArgument((0,), "the address block is not in CIDR notation") from None
    prefix = network.max_prefixlen - bits
    room = 2 ** (prefix - network.prefixlen) if prefix >= network.prefixlen else 0
    if count > room:
        detail = f"`{block}` has room for {room} blocks of size /{prefix}, not {count}"
        raise BadArgument((1,), "the blocks do not fit in the address block", detail=detail)
    return [str(subnet) for subnet in itertools.islice(network.subnets(new_prefix=prefix), count)]
