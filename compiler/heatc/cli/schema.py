"""`heatc schema`."""

from __future__ import annotations

import argparse
import sys
from importlib import resources


def run(arguments: argparse.Namespace) -> int:
    sys.stdout.write((resources.files("heatc.plan") / "plan.schema.json").read_text("utf-8"))
    return 0
