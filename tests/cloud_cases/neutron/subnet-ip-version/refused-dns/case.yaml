verdict: reject
about: An IPv6 subnet has an IPv4 name server.
reason: 'BadRequest: resources.subnet: Invalid input for operation: dns_nameserver ''192.0.2.53'' does
  not match the ip_version ''6''.'
