verdict: reject
about: Two forwards of a floating IP share a protocol and an external port.
reason: 'BadRequestException: resources.second: Bad port_forwarding request: There is a port collision
  with the external_port_range.'
