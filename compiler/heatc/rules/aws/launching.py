"""What instances, launch templates and Auto Scaling have in common. It holds no rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from heatc.ir.operations import Op
from heatc.ir.values import Unknown
from heatc.model import outlines
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.aws.settings import is_left_out, required, within, word_in
from heatc.rules.rule import Finding

TEMPLATE = "AWS::EC2::LaunchTemplate"
_MOST_USER_DATA = 16_384
# For each type of volume that takes a rate: the least and the most operations a second.
_RATES = {"gp3": (100, 80_000), "io1": (100, 64_000), "io2": (100, 256_000)}
_INSTANCE_STORE = re.compile(r"ephemeral(1?[0-9]|2[0-3])")


def template_without_image(user: ResourceView) -> ResourceView | None:
    """The launch template that a resource names, if it is in the stack and has no image."""
    for name in ("LaunchTemplateId", "LaunchTemplateName"):
        template = user.source_of(user["LaunchTemplate"][name], TEMPLATE)
        if template is not None and is_left_out(template["LaunchTemplateData"]["ImageId"]):
            return template
    return None


def user_data_findings(user_data: ValueView) -> Iterator[Finding]:
    """What is not known of the data counts as empty."""
    value = outlines.unconverted(user_data.settled)
    if type(value) is Unknown and value.op is Op.BASE64:
        known = outlines.without_gaps(outlines.outline_of(value.args[0]))
        size, lead = len(known.encode(errors="replace")), "at least "
    else:
        encoded = "".join((user_data.literal or "").split()).rstrip("=")
        size, lead = len(encoded) * 3 // 4, ""
    if size > _MOST_USER_DATA:
        yield Finding(
            user_data.key,
            f"the user data has {lead}{size:,} bytes, and EC2 takes {_MOST_USER_DATA:,}",
            "keep the script in S3 or in the image, and only fetch or start it here",
        )


def rate_findings(volume: ValueView, *, certain: bool = True) -> Iterator[Finding]:
    kind = word_in(volume["VolumeType"])
    if kind in ("io1", "io2"):
        for found in required(volume, f"a volume of type `{kind}`", "Iops"):
            yield found._replace(certain=certain)
    if kind in _RATES:
        what = f"`Iops` of a volume of type `{kind}`"
        yield from within(volume["Iops"], what, *_RATES[kind], certain=certain)


def device_findings(devices: Iterable[ValueView], *, certain: bool = True) -> Iterator[Finding]:
    """Unset `certain` where the devices are only stored, and a later launch meets the fault."""
    for device in devices:
        yield from rate_findings(device["Ebs"], certain=certain)
        name = device["VirtualName"]
        if name.literal and is_left_out(device["Ebs"]) and is_left_out(device["NoDevice"]):
            if not _INSTANCE_STORE.fullmatch(name.literal):
                message = f"`{name}` names no instance store: use `ephemeral0` to `ephemeral23`"
                yield Finding(name, message, certain=certain)
