verdict: reject
about: A SLAAC subnet has DHCP off.
reason: 'BadRequest: resources.subnet: Invalid input for operation: ipv6_ra_mode or ipv6_address_mode
  cannot be set when enable_dhcp is set to False.'
