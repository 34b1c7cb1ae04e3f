"""Every operation that `apply` can evaluate. Import `apply` from here, so that all are loaded."""

from heatc.intrinsics import containers, encodings, logic, lookup, query, text
from heatc.intrinsics.operation import OPERATIONS, apply

__all__ = ["OPERATIONS", "apply", "containers", "encodings", "logic", "lookup", "query", "text"]
