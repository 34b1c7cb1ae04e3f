verdict: reject
about: The ports of an inline rule are reversed.
reason: 'BadRequest: resources.group: For TCP/UDP protocols, port_range_min must be <= port_range_max'
