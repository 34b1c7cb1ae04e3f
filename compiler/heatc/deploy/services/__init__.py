"""The types that can be deployed, with one file for each service."""

from heatc.deploy.mapping import TypeMapping
from heatc.deploy.services import cinder, heat, neutron, neutron_links, nova, octavia

MAPPINGS: dict[str, TypeMapping] = {
    **cinder.MAPPINGS,
    **heat.MAPPINGS,
    **neutron.MAPPINGS,
    **neutron_links.MAPPINGS,
    **nova.MAPPINGS,
    **octavia.MAPPINGS,
}
