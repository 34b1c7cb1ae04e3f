verdict: reject
about: A port asks for an address on a network that has no subnet.
reason: 'BadRequest: resources.port: Invalid input for operation: IP allocation requires subnets for network.'
