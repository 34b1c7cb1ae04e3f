verdict: reject
about: With a subnet named, Heat makes the port, and does not drop default.
reason: 'BadRequest: resources.server: Port security must be enabled and port must have an IP address
  in order to use security groups.'
