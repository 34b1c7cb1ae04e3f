"""Each type that can be deployed takes all that Heat's version of it has."""

import pytest

from heatc.catalog.resource_types import Catalog
from heatc.deploy.services import MAPPINGS


@pytest.mark.parametrize("name", MAPPINGS)
def test_every_property_and_attribute_is_mapped(name):
    mapping, known = MAPPINGS[name], Catalog("heat").get(name)
    # A plan has the value of an old name under the new one.
    fields = known.properties.get("fields", {})
    old = {move["from"][0] for move in known.properties.get("moves", ()) if not move["from"][1:]}
    current = {name for name, schema in fields.items() if not schema.get("dropped")} - old
    assert current - set(mapping.properties.split()) == set()
    assert set(known.attribute_names) - {"show", *mapping.attributes.split()} == set()
