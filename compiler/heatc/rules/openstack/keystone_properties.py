"""What Heat itself refuses in the properties of Keystone's types."""

from __future__ import annotations

from heatc.rules.table_forms import (
    Tables,
    exactly_one,
    within,
)

_ROLE_SCOPES = within("roles", *exactly_one("project", "domain"))

TABLES: Tables = {
    "OS::Keystone::Group": {
        "role-needs-one-scope": _ROLE_SCOPES,
    },
    "OS::Keystone::GroupRoleAssignment": {
        "role-needs-one-scope": _ROLE_SCOPES,
    },
    "OS::Keystone::User": {
        "role-needs-one-scope": _ROLE_SCOPES,
    },
    "OS::Keystone::UserRoleAssignment": {
        "role-needs-one-scope": _ROLE_SCOPES,
    },
}
