verdict: reject
about: A flat provider network names no physical network.
cloud: admin
reason: 'BadRequest: resources.net: Invalid input for operation: physical_network required for flat provider
  network.'
