"""Heat's own types, which live in the state file alone."""

from __future__ import annotations

import email
import os
import secrets
import string
import uuid
from collections.abc import Iterator, Mapping, Set
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from typing import Any

import yaml

from heatc.deploy.collection import Thing
from heatc.deploy.job import Job
from heatc.deploy.mapping import TypeMapping

_CHARACTERS = {
    "lettersdigits": string.ascii_letters + string.digits,
    "letters": string.ascii_letters,
    "lowercase": string.ascii_lowercase,
    "uppercase": string.ascii_uppercase,
    "digits": string.digits,
    "hexdigits": string.digits + "ABCDEF",
    "octdigits": string.octdigits,
}


class Local(TypeMapping):
    def create(self, job: Job) -> Thing | None:
        job.record.ref = str(uuid.uuid4())
        return {}

    def update(self, job: Job, changed: Set[str]) -> None:
        """All that it gives is worked out from its properties."""

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        return job.properties.get(name)


class Value(Local):
    properties = "value type"
    attributes = "value"

    def id(self, job: Job) -> str:
        return job.record.generated_name


class RandomString(Value):
    properties = "length sequence character_classes character_sequences salt"

    def create(self, job: Job) -> Thing | None:
        classes = job.properties.get("character_classes") or []
        sequences = job.properties.get("character_sequences") or []
        wanted = [(_CHARACTERS[one["class"]], one["min"]) for one in classes]
        wanted += [(one["sequence"], one["min"]) for one in sequences]
        length = job.properties["length"]
        chosen = [secrets.choice(allowed) for allowed, least in wanted for _ in range(least)]
        everything = sorted({character for allowed, _ in wanted for character in allowed})
        chosen += [secrets.choice(everything) for _ in range(length - len(chosen))]
        job.record.notes["value"] = "".join(secrets.SystemRandom().sample(chosen, length))
        return {}

    def ref(self, job: Job) -> str:
        return str(job.notes["value"])

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        return job.notes.get(name)


class SoftwareConfig(Local):
    properties = "config group options inputs outputs"
    attributes = "config"

    def text(self, job: Job) -> str:
        return str(job.properties.get("config") or "")

    def publish(self, job: Job) -> None:
        job.site.configs[job.id] = self.text(job)

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        return self.text(job) if name == "config" else None


class CloudConfig(SoftwareConfig):
    properties = "cloud_config"

    def text(self, job: Job) -> str:
        dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
        return "#cloud-config\n" + yaml.dump(job.properties.get("cloud_config"), Dumper=dumper)


class MultipartMime(SoftwareConfig):
    properties = "parts group"

    def text(self, job: Job) -> str:
        parts = [one for part in job.properties["parts"] for one in _mime_parts(job, part)]
        # The text is made anew in each run, and must come out the same.
        boundary = f"{'=' * 15}{int(job.record.token, 16):019d}=="
        return MIMEMultipart(boundary=boundary, _subparts=parts).as_string()


def _mime_parts(job: Job, part: Mapping[str, Any]) -> Iterator[MIMEText]:
    text = job.site.configs.get(part["config"], part["config"])
    if part.get("type") != "multipart":
        yield _mime_text(text, part.get("subtype"), part.get("filename"))
    elif (whole := email.message_from_string(text)).is_multipart():
        inner: Any
        for inner in whole.get_payload():
            yield _mime_text(inner.get_payload(), inner.get_content_subtype(), inner.get_filename())


def _mime_text(text: str, subtype: str | None, filename: str | None) -> MIMEText:
    subtype = subtype or os.path.splitext(filename or "")[0] or "plain"
    part = MIMEText(text, subtype, "us-ascii" if text.isascii() else "utf-8")
    if filename:
        part.add_header("Content-Disposition", "attachment", filename=filename)
    return part


MAPPINGS: dict[str, TypeMapping] = {
    "OS::Heat::CloudConfig": CloudConfig(),
    "OS::Heat::MultipartMime": MultipartMime(),
    "OS::Heat::None": Local(),
    "OS::Heat::RandomString": RandomString(),
    "OS::Heat::SoftwareConfig": SoftwareConfig(),
    "OS::Heat::Value": Value(),
}
