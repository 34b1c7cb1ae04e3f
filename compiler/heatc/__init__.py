"""A compiler for OpenStack Heat and AWS CloudFormation templates. docs/api.md describes the API.

Only the names in `__all__` are public. The modules under `heatc` may change in any release.
"""

# The command line starts through this module, so it imports nothing, not even `typing`.
TYPE_CHECKING = False

__all__ = [
    "Answer",
    "Change",
    "CompileError",
    "DeployError",
    "Deployment",
    "Diagnostic",
    "Difference",
    "Disruption",
    "Driver",
    "Execution",
    "Plan",
    "PlanError",
    "Preview",
    "Refusal",
    "Related",
    "ReplayDriver",
    "RunResult",
    "SimulatingDriver",
    "Task",
    "check",
    "compile",
    "diff",
    "execute",
    "load_plan",
]

if TYPE_CHECKING:
    from heatc.api import (
        Answer,
        Change,
        CompileError,
        DeployError,
        Deployment,
        Diagnostic,
        Difference,
        Disruption,
        Driver,
        Execution,
        Plan,
        PlanError,
        Preview,
        Refusal,
        Related,
        ReplayDriver,
        RunResult,
        SimulatingDriver,
        Task,
        check,
        compile,
        diff,
        execute,
        load_plan,
    )
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'heatc' has no attribute '{name}'")
        import importlib

        return getattr(importlib.import_module("heatc.api"), name)

    def __dir__():
        return __all__
