"""Write the list of AWS's regions, and of the resource types that each lacks.

    PYTHONPATH=compiler python tools/generate_aws_regions.py

It reads the same releases of cfn-lint and botocore as `generate_aws_lists.py`.
"""

import json
from importlib import metadata, resources

from generate_aws_lists import DATE, VERSION
from heatc.catalog import store
from heatc.catalog.aws_regions import FILE


def main() -> None:
    if metadata.version("cfn-lint") != VERSION:
        raise SystemExit(f"the generator needs cfn-lint {VERSION}")
    partitions = json.loads((resources.files("botocore") / "data" / "partitions.json").read_bytes())
    partition_of = {
        region: partition["id"]
        for partition in partitions["partitions"]
        for region in partition["regions"]
        if not region.endswith("-global")
    }
    types_of = {
        file.name.removesuffix(".json"): json.loads(file.read_bytes())
        for file in (resources.files("cfnlint") / "data" / "schemas" / "providers").iterdir()
        if file.name.removesuffix(".json") in partition_of
    }
    # cfn-lint has no schemas of the isolated regions, and gives them those of another.
    surveyed = sorted(name for name in types_of if "-iso" not in name)
    lacking = {}
    for type_name in store.index("aws"):
        bits = sum(1 << at for at, name in enumerate(surveyed) if type_name not in types_of[name])
        # A type that no region has belongs to a service that has closed, which is another finding.
        if 0 < bits < 2 ** len(surveyed) - 1:
            lacking[type_name] = f"{bits:x}"
    content = {
        "date": DATE,
        "partitions": dict(sorted(partition_of.items())),
        "surveyed": surveyed,
        "lacking": lacking,
    }
    FILE.write_text(json.dumps(content, indent=0) + "\n", "utf-8")
    print(f"wrote {len(partition_of)} regions, and {len(lacking)} types that some lack")


if __name__ == "__main__":
    main()
