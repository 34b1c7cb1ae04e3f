verdict: reject
about: A route's destination is a bare address.
reason: 'BadRequest: resources.route: Invalid input for routes. Reason: ''10.9.0.1'' is not a valid CIDR.'
