"""Skipping what needs the extra `sam`, which not every Python can install."""

import pytest


def skip_without_sam(template):
    if "AWS::Serverless-2016-10-31" in template:
        pytest.importorskip("samtranslator", reason="the extra `sam` is not installed")
