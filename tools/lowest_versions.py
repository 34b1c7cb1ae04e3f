"""Print the lowest version of each dependency that pyproject.toml allows, as pins for pip."""

import re
import sys
import tomllib

from places import PROJECT

# These are for working on heatc, so a user never installs them.
TOOL_EXTRAS = ("dev", "test")


def main() -> None:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = project["dependencies"]
    for extra, more in project["optional-dependencies"].items():
        if extra not in TOOL_EXTRAS:
            requirements += more
    for requirement in requirements:
        bound = re.match(r"([\w.-]+)>=([\w.]+)", requirement)
        if bound is None:
            sys.exit(f"pyproject.toml: `{requirement}` does not start with a lower bound")
        print(f"{bound[1]}=={bound[2]}")


if __name__ == "__main__":
    main()
