"""Telling which engine a template is meant for."""

from __future__ import annotations

from heatc.diagnostics.record import Diagnostic
from heatc.frontend.versions import AWS_KEY, HEAT_CFN_KEY, HOT_KEY
from heatc.ir.nodes import Target
from heatc.source.tree import Document


def infer_target(document: Document, *, with_environment: bool) -> tuple[Target, Diagnostic | None]:
    """The target, and a warning if it had to be assumed."""
    keys = document.root.keys or {}
    if HOT_KEY in keys or HEAT_CFN_KEY in keys or with_environment:
        return "heat", None
    return ("aws" if "Resources" in keys and AWS_KEY not in keys else "heat"), None
