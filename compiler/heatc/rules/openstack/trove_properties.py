"""What Heat itself refuses in the properties of Trove's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    MAYBE,
    NO,
    YES,
    Predicate,
    Properties,
    column,
    filled,
    lookup,
    members,
)
from heatc.ir.values import is_known
from heatc.rules.table_forms import (
    Check,
    Tables,
    exactly_one,
    needs,
    within,
)


def _user_has_unknown_database(properties: Properties) -> int:
    names = column(properties, "databases", "name")
    if not all(map(is_known, names)):
        return MAYBE
    users = (user for _, user in members(properties, "users") if isinstance(user, dict))
    wanted = (name for user in users for _, name in members(user, "databases"))
    if any(is_known(name) and name not in names for name in wanted):
        return YES
    return NO if is_known(lookup(properties, "users")) else MAYBE


TABLES: Tables = {
    "OS::Trove::Cluster": {
        "database-needs-one-network": within("instances.networks", *exactly_one("network", "port")),
    },
    "OS::Trove::Instance": {
        "database-users-need-databases": needs("users", "databases", filled),
        "database-user-unknown-database": Check(
            filled("databases") & Predicate(_user_has_unknown_database),
            ("users", "databases"),
            "one of the `users` names a database that is not in `databases`",
        ),
        "database-needs-one-network": within("networks", *exactly_one("network", "port")),
    },
}
