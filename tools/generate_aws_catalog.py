"""Write the AWS catalog from the provider schemas in cfn-lint and from `aws_overlay.yaml`.

    pip install cfn-lint==1.64.0 attrs lark PyYAML
    PYTHONPATH=compiler python tools/generate_aws_catalog.py

Only facts are kept. Where a schema is unclear, the catalog accepts.
"""

from pathlib import Path
from typing import Any

import yaml

from aws_catalog import attributes, cfn_lint, dated, properties, updates
from aws_catalog.kinds import KindRules
from aws_catalog.providers import Provider, Schema
from heatc.catalog import aws_lists, store

OVERLAY = Path(__file__).with_name("aws_overlay.yaml")
UPDATES = Path(__file__).with_name("aws_updates.yaml")


def build_entry(provider: Provider, rules: KindRules, overlay: dict[str, Any]) -> Schema:
    name_property = overlay.get("name_property") or updates.name_property(provider)
    entry = {
        "name": provider.name,
        **properties.describe(provider, rules, overlay, name_property),
        **attributes.describe(provider, rules, overlay),
        "name_property": name_property,
        "ref_property": name_property if overlay.get("ref_is_name") else None,
        "snapshot": provider.name in cfn_lint.SNAPSHOT_TYPES,
    }
    # The lists come from the same release as the schemas.
    entry["listed"] = dated.take_lists(entry, aws_lists.runtimes().date)
    entry |= updates.describe(provider, entry)
    return {key: value for key, value in entry.items() if value or key == "attributes"}


def main() -> None:
    overlay = yaml.safe_load(OVERLAY.read_text("utf-8"))
    providers = cfn_lint.providers()
    if unknown := overlay["types"].keys() - providers.keys():
        raise SystemExit(f"{OVERLAY.name} names types that do not exist: {sorted(unknown)}")
    rules = KindRules(overlay["formats"], overlay["names"])
    entries = {
        name: build_entry(provider, rules, overlay["types"].get(name, {}))
        for name, provider in providers.items()
    }
    updates.add_refusals(entries, providers, yaml.safe_load(UPDATES.read_text("utf-8")))
    store.write("aws", entries)
    print(f"wrote {len(entries)} resource types")


if __name__ == "__main__":
    main()
