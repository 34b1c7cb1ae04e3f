verdict: reject
about: An ExtraRoute's destination has host bits.
reason: 'BadRequest: resources.route: Invalid input for routes. Reason: ''10.9.0.1/24'' is not a valid
  CIDR.'
