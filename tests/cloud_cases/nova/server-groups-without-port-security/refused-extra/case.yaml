verdict: reject
about: The port that Heat makes has port security off and a group.
reason: 'BadRequest: resources.server: Port security must be enabled and port must have an IP address
  in order to use security groups.'
