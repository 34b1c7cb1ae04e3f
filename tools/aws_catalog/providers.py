"""A resource provider schema, as AWS publishes it."""

from typing import Any, TypeAlias

import attrs

Schema: TypeAlias = dict[str, Any]


@attrs.frozen
class Provider:
    raw: Schema

    @property
    def name(self) -> str:
        return self.raw["typeName"]

    @property
    def service(self) -> str:
        return self.name.split("::")[1]

    @property
    def noun(self) -> str:
        """`Bucket`, for `AWS::S3::Bucket`."""
        return self.name.split("::")[2]

    def paths(self, key: str) -> list[list[str]]:
        """One of the schema's lists of pointers, such as `readOnlyProperties`, as paths."""
        return [pointer.split("/")[2:] for pointer in self.raw.get(key, ())]

    def names(self, key: str) -> list[str]:
        return [".".join(path) for path in self.paths(key)]

    def settable(self) -> list[str]:
        """The top-level properties that a template may give."""
        # A few schemas mark an input as read-only so that it is an attribute too.
        refused = set(self.names("readOnlyProperties")) - set(self.names("createOnlyProperties"))
        return [name for name in self.raw["properties"] if name not in refused]

    def target(self, reference: str) -> Schema:
        node = self.raw
        for key in reference.split("/")[1:]:
            node = node[key]
        return node

    def resolve(self, node: Schema) -> Schema:
        """`node` with its `$ref` replaced by what that names."""
        while "$ref" in node:
            target = self.target(node["$ref"])
            # Draft 7 ignores what stands beside a `$ref`, so a stray `type` there goes unnoticed.
            ignored = ("$ref", "type") if "type" in target else ("$ref",)
            node = target | {key: value for key, value in node.items() if key not in ignored}
        return node
