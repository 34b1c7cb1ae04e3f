"""The stack deployment files of CloudFormation's Git sync, which name a template and its values."""

from __future__ import annotations

import os

from heatc.diagnostics.wording import relative
from heatc.project.config import ProjectError
from heatc.project.root import folders_above, is_git_root, is_under, leads_into
from heatc.source.tree import Node

TEMPLATE_KEY = "template-file-path"


def template_of(deployment: Node, top: str) -> str:
    """The template's path, which Git sync gives from the root of the repository.

    A project need not be a whole repository, so each folder from the file's up to `top` is tried
    as well. The file may be a stranger's, so it cannot lead out of `top`. Raises ProjectError.
    """
    node, path = deployment.members[TEMPLATE_KEY], deployment.file.path
    place = f"{relative(path)}:{node.line}"
    if not isinstance(node.data, str) or not node.data.strip("/") or "\0" in node.data:
        raise ProjectError(f"{place}: `{TEMPLATE_KEY}` must be a path")
    folders = [one for one in folders_above(os.path.dirname(path)) if is_under(one, top)]
    for folder in sorted(folders, key=is_git_root, reverse=True):
        template = os.path.normpath(os.path.join(folder, node.data.lstrip("/")))
        if os.path.isfile(template) and leads_into(template, [top]):
            return template
    raise ProjectError(f"{place}: the project has no template `{node.data}`")
