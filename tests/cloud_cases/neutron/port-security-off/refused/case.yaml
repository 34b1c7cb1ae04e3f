verdict: reject
about: A port has port security off and a security group.
reason: 'BadRequest: resources.port: Port security must be enabled and port must have an IP address in order to
  use security groups.'
