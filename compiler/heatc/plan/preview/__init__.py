"""The update preview: what going from one plan to another does to each resource."""

from heatc.plan.preview.comparison import compare
from heatc.plan.preview.results import Change, Difference, Disruption, Preview, Refusal

__all__ = ["Change", "Difference", "Disruption", "Preview", "Refusal", "compare"]
