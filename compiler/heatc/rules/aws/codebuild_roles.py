"""How a build project names its role."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot
from heatc.model.views import ResourceView, index
from heatc.rules.rule import Finding, note, resource_rule

ROLE = "AWS::IAM::Role"


@index(ROLE)
def roles_by_name(role: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    if (name := role["RoleName"].identity) is not None:
        yield name, role["RoleName"].spot


@resource_rule("role-name-hides-path", "AWS::CodeBuild::Project", severity="error")
def role_name_hides_path(project: ResourceView) -> Iterator[Finding]:
    """A project gives its role by name, and CodeBuild then looks for it under the path `/`."""
    given = project["ServiceRole"]
    named = (one.resource for one in project.find(roles_by_name, given.identity))
    role = project.referent(given, ROLE) or next(named, None)
    if role is not None and (role["Path"].literal or "/") != "/":
        yield Finding(
            given,
            f"CodeBuild cannot find `{role.name}` by its name, as the role has a path",
            f"use `!GetAtt {role.name}.Arn`",
            [note("the path", role["Path"])],
        )
