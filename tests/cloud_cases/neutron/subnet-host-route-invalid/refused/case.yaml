verdict: reject
about: The destination of a host route has host bits.
reason: 'BadRequest: resources.subnet: Invalid input for host_routes. Reason: ''10.9.0.1/24'' is not a valid CIDR.'
