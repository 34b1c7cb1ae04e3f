verdict: reject
about: A routed IPv6 subnet has an address mode but no RA mode.
reason: 'BadRequest: resources.interface: Bad router request: IPv6 subnet ID configured to receive RAs
  from an external router cannot be added to Neutron Router..'
