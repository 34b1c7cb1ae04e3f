verdict: reject
about: Two forwards lead to the same internal address and port.
reason: 'BadRequestException: resources.forward: Bad port_forwarding request: There is a port collision
  with the internal_port_range.'
