"""Everything that is read from cfn-lint. Its layout is private, so the version is pinned."""

import json
from importlib import metadata, resources

from cfnlint import helpers
from cfnlint.rules.functions.DynamicReferenceSecureString import DynamicReferenceSecureString
from cfnlint.schema import _getatts

from aws_catalog.providers import Provider

VERSION = "1.64.0"
SNAPSHOT_TYPES = helpers.valid_snapshot_types
EVERY_PROPERTY_IS_AN_ATTRIBUTE = frozenset(_getatts._all_property_types)
EXTRA_ATTRIBUTES = _getatts._exceptions

_SECURE = DynamicReferenceSecureString().exceptions


def providers() -> dict[str, Provider]:
    """Every type of every region, with the schema of us-east-1 where that has one."""
    if metadata.version("cfn-lint") != VERSION:
        raise SystemExit(f"the generator needs cfn-lint {VERSION}")
    root = resources.files("cfnlint") / "data" / "schemas"
    regions = sorted(
        (file for file in (root / "providers").iterdir() if file.name.endswith(".json")),
        key=lambda file: (file.name != "us-east-1.json", file.name),
    )
    hashes: dict[str, str] = {}
    for region in regions:
        hashes = json.loads(region.read_bytes()) | hashes
    return {
        name: Provider(json.loads((root / "resources" / f"{digest}.json").read_bytes()))
        for name, digest in hashes.items()
        if not name.startswith("AWS::Serverless::")
    }


def secure_reference_paths(type_name: str) -> list[list[str]]:
    """The properties in which `{{resolve:ssm-secure:...}}` works."""
    return _paths(_SECURE, type_name)


def packaged_paths(type_name: str) -> list[list[str]]:
    """The properties that may hold a local path, for `aws cloudformation package` to replace."""
    return _paths(helpers.TEMPLATED_PROPERTY_CFN_PATHS, type_name)


def _paths(places: list[str], type_name: str) -> list[list[str]]:
    prefix = f"Resources/{type_name}/Properties/"
    return [place.removeprefix(prefix).split("/") for place in places if place.startswith(prefix)]
