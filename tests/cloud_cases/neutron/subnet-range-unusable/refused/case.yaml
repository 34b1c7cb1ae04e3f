verdict: reject
about: A /31 subnet has DHCP on.
reason: 'BadRequest: resources.subnet: Invalid input for operation: Subnet has a prefix length that is incompatible
  with DHCP service enabled.'
