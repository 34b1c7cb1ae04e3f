verdict: reject
about: The gateway is the network address.
reason: 'BadRequest: resources.subnet: Invalid input for operation: Gateway is not valid on subnet.'
