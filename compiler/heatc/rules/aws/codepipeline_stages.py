"""What CodePipeline demands of a pipeline's stages, its actions and the artifacts between them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from heatc.diagnostics.wording import counted, did_you_mean
from heatc.model.outlines import has_gap
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note, resource_rule

_PIPELINE = "AWS::CodePipeline::Pipeline"
_NONE, _ONE, _UP_TO_FIVE = (0, 0), (1, 1), (0, 5)
# By owner, category and provider: the fewest and the most inputs, and the same for outputs.
_ARTIFACTS = {
    "AWS Approval Manual": (_NONE, _NONE),
    "AWS Build CodeBuild": ((1, 5), _UP_TO_FIVE),
    "AWS Deploy CloudFormation": ((0, 10), (0, 1)),
    "AWS Deploy CodeDeploy": (_ONE, _NONE),
    "AWS Deploy ECS": (_ONE, _NONE),
    "AWS Deploy ElasticBeanstalk": (_ONE, _NONE),
    "AWS Deploy OpsWorks": (_ONE, _NONE),
    "AWS Deploy S3": (_ONE, _NONE),
    "AWS Deploy ServiceCatalog": (_ONE, _NONE),
    "AWS Invoke Lambda": (_UP_TO_FIVE, _UP_TO_FIVE),
    "AWS Source CodeCommit": (_NONE, _ONE),
    "AWS Source CodeStarSourceConnection": (_NONE, _ONE),
    "AWS Source ECR": (_NONE, _ONE),
    "AWS Source S3": (_NONE, _ONE),
    "AWS Test CodeBuild": ((1, 5), _UP_TO_FIVE),
    "AWS Test DeviceFarm": (_ONE, _NONE),
    "Custom Build Jenkins": (_UP_TO_FIVE, _UP_TO_FIVE),
    "Custom Test Jenkins": (_UP_TO_FIVE, _UP_TO_FIVE),
    "ThirdParty Deploy AlexaSkillsKit": ((0, 2), _NONE),
    "ThirdParty Source GitHub": (_NONE, _ONE),
}
# Settings of the form `Artifact::path`.
_FILES_IN_ARTIFACTS = ("TemplatePath", "TemplateConfiguration")


class _Output(NamedTuple):
    name: ValueView
    stage: int
    action: ValueView


def _actions(pipeline: ResourceView) -> Iterator[tuple[int, ValueView]]:
    """Each action with the number of its stage."""
    for number, stage in enumerate(pipeline["Stages"]):
        yield from ((number, action) for action in stage["Actions"])


def _is_whole(items: ValueView) -> bool:
    return items.length == len(list(items))


def _outputs(pipeline: ResourceView) -> Iterator[_Output]:
    for number, action in _actions(pipeline):
        yield from (_Output(one["Name"], number, action) for one in action["OutputArtifacts"])


@resource_rule("source-action-misplaced", _PIPELINE, severity="error")
def source_action_misplaced(pipeline: ResourceView) -> Iterator[Finding]:
    """A pipeline's first stage has an action that is no source, or a later one has a source."""
    for number, action in _actions(pipeline) if _is_whole(pipeline["Stages"]) else ():
        category = action["ActionTypeId"]["Category"]
        if category.literal == "Source" and number > 0:
            yield Finding(category, "only the first stage can have a `Source` action")
        elif category.literal not in ("Source", None) and number == 0:
            yield Finding(
                category, f"the first stage takes only `Source` actions, not `{category}`"
            )


@resource_rule("artifact-twice", _PIPELINE, severity="error")
def artifact_twice(pipeline: ResourceView) -> Iterator[Finding]:
    """Two actions of a pipeline write an artifact of the same name."""
    seen: dict[int | None, _Output] = {}
    for output in _outputs(pipeline):
        first = seen.setdefault(output.name.identity, output)
        if first.action is not output.action and output.name.identity is not None:
            message = f"another action already writes the artifact `{output.name}`"
            yield Finding(output.name, message, related=[note("it is written here", first.name)])


@resource_rule("artifact-not-produced", _PIPELINE, severity="error")
def artifact_not_produced(pipeline: ResourceView) -> Iterator[Finding]:
    """An action reads an artifact that no earlier action writes."""
    stages = pipeline["Stages"]
    lists = [stages, *(stage["Actions"] for stage in stages)]
    lists += (action["OutputArtifacts"] for _, action in _actions(pipeline))
    outputs = list(_outputs(pipeline))
    writers = {name: one for one in reversed(outputs) if (name := one.name.literal) is not None}
    if not all(map(_is_whole, lists)) or any(one.name.literal is None for one in outputs):
        return
    for number, action in _actions(pipeline):
        for wanted in (one["Name"] for one in action["InputArtifacts"]):
            if (name := wanted.literal) is None:
                continue
            if name not in writers:
                message = f"no action writes the artifact `{wanted}`"
                yield Finding(wanted, message, did_you_mean(name, writers, else_list=True))
            elif _is_too_late(writers[name], number, action):
                yield Finding(
                    wanted,
                    f"the artifact `{wanted}` is not written before this action runs",
                    "give this action a higher `RunOrder`" if writers[name].stage == number else "",
                    [note("it is written here", writers[name].name)],
                )


def _is_too_late(output: _Output, stage: int, reader: ValueView) -> bool:
    if output.stage != stage:
        return output.stage > stage
    written, read = (
        1 if one["RunOrder"].is_unset else one["RunOrder"].integer
        for one in (output.action, reader)
    )
    return written is not None and read is not None and written >= read


@resource_rule("artifact-count", _PIPELINE, severity="error")
def artifact_count(pipeline: ResourceView) -> Iterator[Finding]:
    """An action has more or fewer artifacts than its provider takes."""
    for _, action in _actions(pipeline):
        kind = action["ActionTypeId"]
        key = " ".join(kind[name].literal or "" for name in ("Owner", "Category", "Provider"))
        limits = _ARTIFACTS.get(key, ())
        for side, (least, most) in zip(("Input", "Output"), limits, strict=False):
            artifacts = action[f"{side}Artifacts"]
            if artifacts.length is not None and not least <= artifacts.length <= most:
                wanted = counted(most, f"{side.lower()} artifact")
                wanted = wanted if least == most else f"{least} to {wanted}"
                message = f"this `{kind['Provider']}` action takes {wanted}, not {artifacts.length}"
                yield Finding(action["Name"] if artifacts.is_unset else artifacts.key, message)


@resource_rule("action-configuration", _PIPELINE)
def action_configuration(pipeline: ResourceView) -> Iterator[Finding]:
    """A CloudFormation action names a file outside its inputs, or a role that is no ARN."""
    for _, action in _actions(pipeline):
        if not (action["ActionTypeId"]["Provider"].literal or "").startswith("CloudFormation"):
            continue
        settings, inputs = action["Configuration"], action["InputArtifacts"]
        names = [one["Name"].literal for one in inputs]
        # CodePipeline takes these as they are, and the action fails when it runs.
        for path in (settings[name] for name in _FILES_IN_ARTIFACTS):
            artifact, separator, _ = path.outline.partition("::")
            is_known = separator and not has_gap(artifact) and "#{" not in artifact
            if is_known and artifact not in names and None not in names and _is_whole(inputs):
                help = did_you_mean(artifact, filter(None, names), else_list=True)
                message = f"`{artifact}` is not among this action's `InputArtifacts`"
                yield Finding(path, message, help)
        role = settings["RoleArn"]
        is_text = role.literal and not role.literal.startswith("arn:") and "#{" not in role.literal
        if is_text or role.kind == "IAM.Role.Name":
            yield Finding(role, "`RoleArn` takes the ARN of a role")
