verdict: reject
about: A port asks for an address on a SLAAC subnet.
reason: 'BadRequest: resources.port: IPv6 address 2001:db8::5 cannot be directly assigned to a port on subnet ID
  as the subnet is configured for automatic addresses'
