verdict: reject
about: An IPv6 CIDR is given without ip_version 6.
reason: 'BadRequest: resources.subnet: Invalid input for operation: cidr ''2001:db8::/64'' does not match
  the ip_version ''4''.'
