"""The name and the public key of a key pair."""

from __future__ import annotations

import binascii
import re
from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.openstack.nova_formats import Alphabet, name_faults, outside_alphabet
from heatc.rules.rule import Finding, resource_rule

_KEY_PAIR = "OS::Nova::KeyPair"
_NAME = Alphabet("-_@. ")
_TYPE_AND_BODY = re.compile(r"((?:ssh|ecdsa|sk)-\S+)[ \t]+(\S+)")
_LENGTH_BYTES = 4


@resource_rule("key-pair-name-invalid", _KEY_PAIR, severity="error")
def name_invalid(key_pair: ResourceView) -> Iterator[Finding]:
    """A key pair's name has a character that Nova does not allow."""
    yield from outside_alphabet(key_pair["name"], "the name", _NAME)
    yield from name_faults(key_pair["name"], "the name")


def _is_whole(key_type: str, body: str) -> bool:
    """An SSH key is a row of fields, each after its length, and the first repeats the type."""
    try:
        data = binascii.a2b_base64(body)
    except ValueError:
        return False
    if not data[_LENGTH_BYTES:].startswith(key_type.encode(errors="replace")):
        return False
    # A certificate has fields of fixed size too.
    if "-cert-" in key_type:
        return True
    end, fields = 0, 0
    while end < len(data):
        end += _LENGTH_BYTES + int.from_bytes(data[end : end + _LENGTH_BYTES], "big")
        fields += 1
    return end == len(data) and fields > 1


@resource_rule("key-pair-key-invalid", _KEY_PAIR, severity="error")
def key_invalid(key_pair: ResourceView) -> Iterator[Finding]:
    """A key pair's `public_key` is not a public key."""
    # The text is never quoted, since it may be a private key given by mistake.
    key, kind = key_pair["public_key"], key_pair["type"]
    if not key.text:
        return
    if kind.text == "x509":
        if "CERTIFICATE-----" not in key.text:
            yield Finding(key, "with `type: x509`, `public_key` must be a certificate in PEM form")
    elif kind.is_unset or kind.text == "ssh":
        found = _TYPE_AND_BODY.match(key.text)
        if found is None:
            yield Finding(
                key,
                "`public_key` is not of the form `ssh-ed25519 AAAA…`",
                "give the text of the `.pub` file, for example with `get_file`",
            )
        elif not _is_whole(found[1], found[2]):
            yield Finding(
                key,
                "the key in `public_key` is cut short or damaged",
                "copy the whole of it, with no space or line break inside",
            )
