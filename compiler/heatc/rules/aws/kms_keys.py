"""What KMS refuses in a key or an alias."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.wording import listing
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note, resource_rule

_SYMMETRIC = "SYMMETRIC_DEFAULT"
# What the keys can be used for whose spec starts so.
_USES = {
    _SYMMETRIC: ("ENCRYPT_DECRYPT",),
    "RSA_": ("ENCRYPT_DECRYPT", "SIGN_VERIFY"),
    "HMAC_": ("GENERATE_VERIFY_MAC",),
    "ECC_NIST_P": ("SIGN_VERIFY", "KEY_AGREEMENT"),
    "ECC_SECG_": ("SIGN_VERIFY",),
    "ML_DSA_": ("SIGN_VERIFY",),
}


@resource_rule("kms-key-spec", "AWS::KMS::Key", severity="error")
def key_spec(key: ResourceView) -> Iterator[Finding]:
    """A key's use or rotation does not suit its `KeySpec`."""
    spec, usage, rotation = key["KeySpec"], key["KeyUsage"], key["EnableKeyRotation"]
    name = _SYMMETRIC if spec.is_unset else spec.literal
    if name is None:
        return
    related = [] if spec.is_unset else [note("the spec", spec)]
    uses = next((uses for start, uses in _USES.items() if name.startswith(start)), None)
    use = "ENCRYPT_DECRYPT" if usage.is_unset else usage.literal
    if uses and use and use not in uses:
        message = f"a `{name}` key needs {listing(uses, 'or')} as its `KeyUsage`"
        yield Finding(spec if usage.is_unset else usage, message)
    if name != _SYMMETRIC and rotation.flag:
        yield Finding(rotation, "only a symmetric encryption key can be rotated", related=related)


@resource_rule("kms-alias-reserved", "AWS::KMS::Alias", severity="error")
def alias_reserved(alias: ResourceView) -> Iterator[Finding]:
    """An alias starts with `alias/aws/`."""
    if alias["AliasName"].outline.startswith("alias/aws/"):
        yield Finding(alias["AliasName"], "AWS keeps `alias/aws/` for its own keys")
