"""What the compiler is told about a project, for the command line and the API alike."""

from __future__ import annotations

import os
from collections.abc import Sequence

from heatc.pipeline import Settings
from heatc.project.config import Config
from heatc.project.policy import Policy
from heatc.project.root import folder_of, git_root, is_under, project_roots


def settings_for(
    config: Config, policy: Policy, named: Sequence[str], root: str | None = None
) -> Settings:
    """Templates may read under `root`; or else in the project, and around the `named` files."""
    others: list[str] = []
    if root is None and config.path:
        root = os.path.dirname(config.path)
        outside = {folder_of(path) for path in named if not is_under(os.path.abspath(path), root)}
        others = [git_root(folder) or folder for folder in sorted(outside)]
    elif root is None:
        root, *others = project_roots(named)
    return Settings(
        root=root,
        url_mappings=config.url_mappings,
        allowed_folders=(*others, *config.allowed_folders),
        guess_urls=config.guess_urls,
        type_files=config.type_files,
        allowed_types=config.allowed_types,
        switches=policy.switches,
        limits=config.limits,
        cloud=config.cloud,
    )
