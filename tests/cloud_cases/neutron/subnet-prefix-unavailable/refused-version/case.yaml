verdict: reject
about: A subnet of the default IP version draws on an IPv6 pool.
reason: 'BadRequest: resources.a: Bad subnets request: Cannot allocate IPv4 subnet from IPv6 subnet pool.'
