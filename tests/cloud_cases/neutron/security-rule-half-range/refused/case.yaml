verdict: reject
about: A TCP rule has a lowest port but no highest.
reason: 'BadRequest: resources.group: For TCP/UDP protocols, port_range_min must be <= port_range_max'
