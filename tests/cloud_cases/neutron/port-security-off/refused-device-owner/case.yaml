verdict: reject
about: A port that a network device owns has a security group.
reason: 'BadRequest: resources.port: Port security must be enabled and port must have an IP address in
  order to use security groups.'
