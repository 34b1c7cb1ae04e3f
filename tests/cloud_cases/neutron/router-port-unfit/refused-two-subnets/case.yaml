verdict: reject
about: A router's port has two IPv4 addresses.
reason: 'BadRequest: resources.interface: Bad router request: Cannot have multiple IPv4 subnets on router
  port.'
