verdict: reject
about: A SLAAC subnet is not a /64.
reason: 'BadRequest: resources.subnet: Invalid input for operation: Invalid CIDR 2001:db8::/80 for IPv6 address
  mode. OpenStack uses the EUI-64 address format, which requires the prefix to be /64.'
