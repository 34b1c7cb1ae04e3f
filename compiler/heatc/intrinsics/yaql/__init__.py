"""The yaql language as Heat runs it: checks, evaluation and types."""

from heatc.intrinsics.yaql.checks import Problem, problems
from heatc.intrinsics.yaql.evaluation import Outcome, certain_failure, evaluate
from heatc.intrinsics.yaql.inference import result_type

__all__ = ["Outcome", "Problem", "certain_failure", "evaluate", "problems", "result_type"]
