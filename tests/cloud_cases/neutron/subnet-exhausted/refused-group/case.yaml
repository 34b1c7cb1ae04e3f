verdict: reject
about: A group of three ports draws on a pool of two addresses.
reason: 'IpAddressGenerationFailureClient: resources.ports.resources[0]: No more IP addresses available
  on network ID.'
