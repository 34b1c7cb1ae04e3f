"""Every operation that `apply` can evaluate. Import `apply` from here, so that all are loaded."""

from heatc.intrinsics import containers, encodings, logic, lookup, text, yaql_operation
from heatc.intrinsics.operation import OPERATIONS, apply

__all__ = [
    "OPERATIONS",
    "apply",
    "containers",
    "encodings",
    "logic",
    "lookup",
    "text",
    "yaql_operation",
]
