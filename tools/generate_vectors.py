"""Writes conformance/vectors/ from the tables in tools/vectors/."""

import json
from pathlib import Path

from vectors import documents, operations, schemas, steps

FOLDER = Path(__file__).resolve().parents[1] / "conformance" / "vectors"
WIDTH = 160


def layout(data, indent=""):
    """JSON that is broken into lines only where it would be too wide."""
    text, inner = json.dumps(data), indent + " "
    if len(text) <= WIDTH or not isinstance(data, (list, dict)) or "$op" in data:
        return text
    if isinstance(data, list):
        return "[\n" + ",\n".join(inner + layout(one, inner) for one in data) + f"\n{indent}]"
    entries = (f"{inner}{json.dumps(key)}: {layout(one, inner)}" for key, one in data.items())
    return "{\n" + ",\n".join(entries) + f"\n{indent}}}"


def files():
    return {
        f"{module.__name__.rpartition('.')[2]}.json": layout(module.VECTORS) + "\n"
        for module in (documents, operations, schemas, steps)
    }


if __name__ == "__main__":
    for name, text in files().items():
        (FOLDER / name).write_text(text)
