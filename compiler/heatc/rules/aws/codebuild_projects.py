"""CodeBuild's projects."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.settings import required
from heatc.rules.rule import Finding, resource_rule


@resource_rule("build-location", "AWS::CodeBuild::Project", severity="error")
def build_location(project: ResourceView) -> Iterator[Finding]:
    """A project's source, artifacts or cache are in S3, but it does not say where."""
    for what, entries in (
        ("a source", (project["Source"], *project["SecondarySources"])),
        ("an artifact", (project["Artifacts"], *project["SecondaryArtifacts"])),
        ("a cache", (project["Cache"],)),
    ):
        for entry in entries:
            if entry["Type"].literal == "S3":
                yield from required(entry, f"{what} of type `S3`", "Location")
