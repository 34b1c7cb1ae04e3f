verdict: reject
about: Two ports need an address from a /30 that a subnet pool gives.
reason: 'IpAddressGenerationFailureClient: resources.b: No more IP addresses available on network ID.'
