verdict: reject
about: A fixed address takes the only one of the pool, and another port needs it.
reason: 'IpAddressGenerationFailureClient: resources.b: No more IP addresses available on network ID.'
