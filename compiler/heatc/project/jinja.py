"""Jinja sources, which heatc does not render."""

from __future__ import annotations

import os

_JINJA_MARKS = ("j2", "jinja", "jinja2")


def has_jinja_source(path: str) -> bool:
    """Whether a file such as `a.j2.yaml` or `a.yaml.j2` lies where `a.yaml` would."""
    stem, ending = os.path.splitext(path)
    return any(
        os.path.isfile(source)
        for mark in _JINJA_MARKS
        for source in (f"{path}.{mark}", f"{stem}.{mark}{ending}")
    )


def rendered_name(path: str) -> str | None:
    """For a Jinja source such as `a.j2.yaml` or `a.yaml.j2`, the file that it stands for."""
    folder, name = os.path.split(path)
    first, *endings = name.split(".")
    kept = [ending for ending in endings if ending.lower() not in _JINJA_MARKS]
    return None if kept == endings else os.path.join(folder, ".".join([first, *kept]))
