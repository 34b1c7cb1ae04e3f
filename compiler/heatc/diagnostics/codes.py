"""Every diagnostic code. Users' configuration names them, so none is ever renamed or removed."""

from __future__ import annotations

import enum


class Code(enum.StrEnum):
    # Files
    SYNTAX = "syntax"
    MISSING_FILE = "missing-file"
    FORBIDDEN_FILE = "forbidden-file"
    LIMIT_EXCEEDED = "limit-exceeded"
    # The shape of templates and environments
    BAD_VERSION = "bad-version"
    BAD_STRUCTURE = "bad-structure"
    UNKNOWN_KEY = "unknown-key"
    BAD_NAME = "bad-name"
    BAD_PARAMETER = "bad-parameter"
    BAD_ENVIRONMENT = "bad-environment"
    BAD_CONDITION = "bad-condition"
    REMOVED_FUNCTION = "removed-function"
    # Names
    UNKNOWN_PARAMETER = "unknown-parameter"
    UNKNOWN_RESOURCE = "unknown-resource"
    UNKNOWN_ATTRIBUTE = "unknown-attribute"
    UNKNOWN_CONDITION = "unknown-condition"
    UNKNOWN_TYPE = "unknown-type"
    UNKNOWN_PROPERTY = "unknown-property"
    UNKNOWN_EXPORT = "unknown-export"
    DISABLED_RESOURCE = "disabled-resource"
    # Values
    MISSING_PARAMETER = "missing-parameter"
    MISSING_PROPERTY = "missing-property"
    MISSING_KEY = "missing-key"
    MISSING_REFERENCE = "missing-reference"
    TYPE_MISMATCH = "type-mismatch"
    CONSTRAINT = "constraint"
    WRONG_KIND = "wrong-kind"
    RESOURCE_RULE = "resource-rule"
    FAILED_RULE = "failed-rule"
    BAD_ARGUMENT = "bad-argument"
    LATE_VALUE = "late-value"
    DYNAMIC_REFERENCE = "dynamic-reference"
    YAQL_SYNTAX = "yaql-syntax"
    YAQL_FUNCTION = "yaql-function"
    YAQL_FAILURE = "yaql-failure"
    # Whole stacks
    CYCLE = "cycle"
    RECURSIVE_TEMPLATE = "recursive-template"
    FACADE_MISMATCH = "facade-mismatch"
    TRANSFORM = "transform"
    CLOUD_LIMIT = "cloud-limit"
    HEAT_PRECHECK = "heat-precheck"
    NOT_CHECKED = "not-checked"
    ASSUMED_TARGET = "assumed-target"
    # What deploys, but is almost surely not meant
    EMPTY_LOOKUP = "empty-lookup"
    PLAIN_DATA = "plain-data"
    DUPLICATE_KEY = "duplicate-key"
    MISPLACED_SECTION = "misplaced-section"
    UNUSED_REPLACEMENT = "unused-replacement"
    PARTIAL_REPLACEMENT = "partial-replacement"
    MISSPELT_SETTING = "misspelt-setting"
    SHADOWED_MAPPING = "shadowed-mapping"
    OVERRIDDEN_PARAMETER = "overridden-parameter"
    UNSET_PARAMETER = "unset-parameter"
    NEVER_EQUAL = "never-equal"
    YAML_SURPRISE = "yaml-surprise"
    LOSSY_ARGUMENT = "lossy-argument"
    SECRET_OUTPUT = "secret-output"
    DEPRECATED_TYPE = "deprecated-type"
    UNUSED_SUPPRESSION = "unused-suppression"
    # Mostly noise on real trees
    DEPRECATED_PROPERTY = "deprecated-property"
    SPARE_REPLACEMENT = "spare-replacement"
    UNUSED_PARAMETER = "unused-parameter"
    DORMANT_YAQL_FAILURE = "dormant-yaql-failure"


OFF_BY_DEFAULT = frozenset(
    {
        Code.DEPRECATED_PROPERTY,
        Code.SPARE_REPLACEMENT,
        Code.UNUSED_PARAMETER,
        Code.DORMANT_YAQL_FAILURE,
    }
)

# The codes above, as against the names of rules.
CORE_CODES = frozenset(Code)
