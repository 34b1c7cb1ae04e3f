"""GuardDuty's detectors."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.settings import is_given, refused
from heatc.rules.rule import Finding, resource_rule


@resource_rule("detector-features", "AWS::GuardDuty::Detector", severity="error")
def detector_features(detector: ResourceView) -> Iterator[Finding]:
    """A detector has both `Features` and the older `DataSources`."""
    if is_given(detector["Features"]):
        help = "list each source as a feature"
        yield from refused(detector, "a detector with `Features`", "DataSources", help=help)
