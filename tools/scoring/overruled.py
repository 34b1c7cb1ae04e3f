"""The few cases in which a real cloud has shown the recorded verdict to be wrong."""

from pathlib import Path

import yaml

from case_files import Case

OVERRULED = yaml.safe_load(Path(__file__).with_name("overruled.yaml").read_bytes())


def amended(case: Case, check: str, scratch: Path) -> Case:
    entry = OVERRULED.get(case["name"])
    if entry is None:
        return case
    if check == "verdict":
        return case | {"verdict": entry["verdict"], "code": entry["rule"]}
    # What Heat computed over the stand-in cloud still holds, so the rule is off for comparing it.
    config = scratch / "overruled.toml"
    config.write_text(f'[severity]\n{entry["rule"]} = "off"\n')
    flags = ["--config", config, "--allow-dir", case["folder"]]
    return case | {"flags": [*case.get("flags", ()), *flags]}
