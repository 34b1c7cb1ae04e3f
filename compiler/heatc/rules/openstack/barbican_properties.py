"""What Heat itself refuses in the properties of Barbican's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    column,
    filled,
    holds,
    lookup,
    one_of,
    repeats,
)
from heatc.rules.table_forms import (
    Check,
    Checks,
    Tables,
    needs,
    only_when,
    required_when,
)


def _distinct_secrets(*keys: str) -> Checks:
    repeated = repeats(lambda properties: [lookup(properties, key) for key in keys])
    return (Check(repeated, keys, "the container holds the same secret twice"),)


def _is_not_base64(text: str) -> bool:
    import base64

    try:
        base64.b64decode(text)
    except ValueError:
        return True
    return False


_BINARY = "application/octet-stream"

_KEY_ORDERS = ("key", "asymmetric")

TABLES: Tables = {
    "OS::Barbican::CertificateContainer": {
        "container-secret-twice": _distinct_secrets(
            "certificate_ref", "private_key_ref", "private_key_passphrase_ref", "intermediates_ref"
        ),
    },
    "OS::Barbican::GenericContainer": {
        "container-secret-twice": Check(
            repeats(lambda properties: column(properties, "secrets", "ref")),
            ("secrets",),
            "the container holds the same secret twice",
        ),
    },
    "OS::Barbican::Order": {
        "order-key-incomplete": tuple(
            required_when(key, "type", *_KEY_ORDERS) for key in ("algorithm", "bit_length")
        ),
        "order-profile-needs-authority": needs("profile", "ca_id", filled)._replace(
            where=one_of("type", "certificate")
        ),
        "order-pass-phrase-needs-asymmetric": only_when("pass_phrase", "type", "asymmetric"),
        "order-property-needs-key": tuple(
            only_when(key, "type", *_KEY_ORDERS)
            for key in ("algorithm", "bit_length", "mode", "payload_content_type", "expiration")
        ),
        "order-property-needs-certificate": tuple(
            only_when(key, "type", "certificate")
            for key in (
                "request_type",
                "subject_dn",
                "source_container_ref",
                "ca_id",
                "profile",
                "request_data",
            )
        ),
    },
    "OS::Barbican::RSAContainer": {
        "container-secret-twice": _distinct_secrets(
            "private_key_ref", "private_key_passphrase_ref", "public_key_ref"
        ),
    },
    "OS::Barbican::Secret": {
        "secret-type-needs-payload": needs("payload_content_type", "payload", filled),
        "secret-binary-needs-encoding": required_when(
            "payload_content_encoding", "payload_content_type", _BINARY, present=filled
        ),
        "secret-encoding-needs-binary": only_when(
            "payload_content_encoding", "payload_content_type", _BINARY, present=filled
        ),
        "secret-not-base64": Check(
            one_of("payload_content_type", _BINARY)
            & filled("payload_content_encoding")
            & holds(_is_not_base64, "payload"),
            ("payload",),
            "`payload` is not base64",
        ),
    },
}
