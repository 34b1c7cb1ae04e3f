"""`heatc diff --stack`: the preview of an update, from a running Heat stack to the working tree.

What Heat gives stays in memory.
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator, Mapping
from typing import Any

import attrs
import yaml

from heatc import lean
from heatc.cli.cloud import connected
from heatc.cli.diff_base import Compared, plan_of
from heatc.cli.output import CannotRun, refuse_to_overwrite, show_diagnostics
from heatc.cli.stacks import one_stack
from heatc.cloud.connection import Cloud
from heatc.cloud.stack import Deployed, read_attributes, read_stack
from heatc.diagnostics.wording import MASK, counted, listing
from heatc.ir.environment import Environment
from heatc.ir.values import MISSING, Data
from heatc.pipeline import Analysis, Compiler, Request, Settings
from heatc.plan.contents import Contents, PlanError
from heatc.plan.preview import Preview, compare
from heatc.plan.preview.salvage import may_have_lost_secrets, salvage, without_old_values
from heatc.source.uploads import AsUploaded, Stored

_VALUES = ("parameters", "parameter_defaults")


def preview_named(arguments: argparse.Namespace) -> Compared | None:
    """None if today's stack has errors, which have then been shown."""
    compiler, request = one_stack(arguments)
    if not request.stack_name:
        raise CannotRun("name the running stack, with `--stack NAME` or `stack_name` in heatc.toml")
    if request.target == "aws":
        raise CannotRun("`--stack` takes a stack of Heat's, not of AWS")
    request = lean.replace(request, target="heat", is_update=True)
    analysis = compiler.analyse(request).for_a_plan()
    show_diagnostics(analysis.diagnostics)
    if analysis.has_errors:
        return None
    refuse_to_overwrite(arguments.output, analysis.files, "one of the files compared")
    with connected(arguments.os_cloud) as cloud:
        deployed = read_stack(cloud, request.stack_name or "")
        compared = preview_running(cloud, deployed, compiler, request)
    if compared is None or request.snapshot is None:
        return compared
    # Only now is it known which resources need room twice.
    replaced = (one.address for one in compared.preview.changes if one.action == "replace")
    again = compiler.analyse(lean.replace(request, replaced=frozenset(replaced)))
    return None if _shows_errors(again) else compared


def _shows_errors(analysis: Analysis) -> bool:
    if analysis.has_errors:
        show_diagnostics([found for found in analysis.diagnostics if found.severity == "error"])
    return analysis.has_errors


def preview_running(
    cloud: Cloud, deployed: Deployed, compiler: Compiler, request: Request
) -> Compared | None:
    """None if the request has errors with the members that its groups have; they are shown."""
    settings, running = compiler.settings, deployed.running
    files = AsUploaded(
        settings.root, settings.limits, settings.url_mappings, settings.allowed_folders
    )
    uploading = Compiler(settings, files)
    request = lean.replace(request, groups=running.groups, is_held_against_snapshot=False)
    analysis = uploading.analyse(request).for_a_plan()
    if _shows_errors(analysis):
        return None
    new = plan_of(uploading, analysis)
    old = _Old(deployed, request, settings, analysis)
    kept = _kept_values(deployed, new, request)
    salvaged = salvage(old.plan, new) if old.errors else None
    before = salvaged.plan if salvaged else old.plan
    assert before is not None

    def preview(attributes: Mapping[tuple[str, str], Data]) -> Preview:
        known = lean.replace(running, attributes=attributes)
        return compare(
            before, new, kept, limits=settings.limits, old_has_errors=bool(salvaged), running=known
        )

    result = preview({})
    # Each attribute costs a request, so they are read only if something hangs on them.
    if running.wanted and _has_doubt(result):
        result = preview(read_attributes(cloud, deployed, running.wanted))
    if salvaged and old.plan and may_have_lost_secrets(salvaged, new, old.parameters):
        result = without_old_values(result)
    notes = (*_notes(deployed, old, kept, result), *result.assumptions)
    is_partial = bool(salvaged) or _is_half_updated(deployed)
    return Compared(attrs.evolve(result, assumptions=notes, incomplete=is_partial))


def _has_doubt(preview: Preview) -> bool:
    return any(not one.certain for one in preview.refusals) or any(
        len(change.outcomes) > 1 or not all(one.certain for one in change.differences)
        for change in preview.changes
    )


class _Old:
    """The running stack's template, compiled. `plan` is None if errors leave nothing of it."""

    def __init__(
        self,
        deployed: Deployed,
        request: Request,
        settings: Settings,
        new: Analysis,
    ) -> None:
        self.hidden: list[str] = []
        # The hidden parameters of the root that are given no value today.
        self._unset: set[str] = set()
        environment = {
            "resource_registry": deployed.environment.get("resource_registry") or {},
            **{
                section: self._values(deployed, section, new.model.environment)
                for section in _VALUES
            },
        }
        texts = json.dumps(deployed.template), yaml.safe_dump(environment, sort_keys=False)
        compiler = Compiler(
            lean.replace(settings, type_files=()),
            Stored(*texts, deployed.files, settings.limits),
            new.catalog,
        )
        groups = deployed.running.groups.items()
        analysis = compiler.analyse(
            Request(
                template=Stored.TEMPLATE,
                environments=(Stored.ENVIRONMENT,),
                target="heat",
                inputs=frozenset(self._unset),
                region=request.region,
                groups={address: lean.replace(one, as_it_is=True) for address, one in groups},
            )
        ).for_a_plan()
        self.errors = [found for found in analysis.diagnostics if found.severity == "error"]
        self.parameters = {name for one in analysis.model.templates for name in one.parameters}
        self.plan = self._plan(compiler, analysis)

    def _values(self, deployed: Deployed, section: str, today: Environment) -> dict[str, Any]:
        """A value that Heat hides is taken to be the one that is given today."""
        values = {}
        for name, value in (deployed.environment.get(section) or {}).items():
            if value == MASK and section == "parameters":
                # Heat also masks it if only a nested template hides a parameter of that name.
                value = deployed.parameters.get(name, MASK)
            if value != MASK:
                values[name] = value
                continue
            self.hidden.append(name)
            given = (today.parameters.get(name), today.defaults.get(name))
            settings = given if section == "parameters" else reversed(given)
            if (setting := next(filter(None, settings), None)) and setting.value is not None:
                values[name] = setting.value
            elif section == "parameters":
                self._unset.add(name)
        return values

    def _plan(self, compiler: Compiler, analysis: Analysis) -> Contents | None:
        model = analysis.model
        if not (model.is_complete and model.templates) or model.environment.incomplete:
            return None
        try:
            plan = plan_of(compiler, analysis)
        except PlanError:
            if not self.errors:
                raise
            return None
        # The stack was given a value for these, so their defaults say nothing about it.
        unknown = {key: attrs.evolve(plan.inputs[key], default=MISSING) for key in self._unset}
        return attrs.evolve(plan, inputs={**plan.inputs, **unknown})


def _kept_values(deployed: Deployed, new: Contents, request: Request) -> dict[str, Data]:
    """The stack's values for the parameters that have none today."""
    kept = {}
    for key, declared in new.inputs.items():
        is_open = declared.default is MISSING and not declared.is_embedded
        sections = _VALUES if declared.source == "parameter" else _VALUES[1:]
        values = ((deployed.environment.get(one) or {}).get(declared.name) for one in sections)
        value = next((one for one in values if one is not None), MASK)
        if is_open and value != MASK and declared.name not in request.inputs:
            kept[key] = value
    return kept


def _is_half_updated(deployed: Deployed) -> bool:
    running = deployed.running
    return running.action in ("UPDATE", "ROLLBACK") and running.status != "COMPLETE"


def _notes(
    deployed: Deployed, old: _Old, kept: Mapping[str, Data], preview: Preview
) -> Iterator[str]:
    running = deployed.running
    if _is_half_updated(deployed):
        yield (
            f"the stack is {running.action}_{running.status}, and Heat shows only its newest "
            "template: a change of that update that was never reached may be missing here"
        )
    elif running.status == "IN_PROGRESS":
        yield f"the stack is {running.action}_IN_PROGRESS, so it may have changed since"
    if old.errors:
        yield (
            f"the running stack's template has {counted(len(old.errors), 'error')}, and what an "
            f"error spoils is taken to have been anything; the first: {old.errors[0].message}"
        )
    if old.hidden:
        names = listing(sorted(set(old.hidden)), most=20)
        yield f"values that Heat hides are assumed unchanged: {names}"
    if kept:
        names = listing(sorted(kept), most=20)
        yield f"parameters that are given no value keep the stack's, as with `--existing`: {names}"
    changed = [change.address for change in preview.changes if change.action != "none"]
    for group, members in deployed.numbered.items():
        if members and any(address.startswith(f"{group}/") for address in changed):
            yield f"the members of `{group}` are numbered from 0: {listing(members, most=20)}"
