"""Write the table at the end of `docs/aws.md` from `compiler/heatc/catalog/data/cfn_lint/`."""

from pathlib import Path

from heatc.catalog.cfn_lint_rules import Counterpart, counterparts
from heatc.rules.loading import names_of

PAGE = Path(__file__).resolve().parents[1] / "docs" / "aws.md"
HEADER = "| cfn-lint | heatc | Difference, or why there is none |\n| --- | --- | --- |\n"


def page() -> str:
    """Rules with the same counterpart share a row."""
    rules: dict[tuple[str, Counterpart], list[str]] = {}
    for rule, counterpart in counterparts().items():
        rules.setdefault((rule[0], counterpart), []).append(rule)
    rows = []
    for (_, (codes, note)), names in rules.items():
        links = ", ".join(f"[`{code}`](codes.md#{names_of(code)[-1]})" for code in codes)
        rows.append(f"| {', '.join(names)} | {links or 'None'} | {note.removesuffix('.')} |\n")
    return PAGE.read_text("utf-8").partition(HEADER)[0] + HEADER + "".join(rows)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
