verdict: reject
about: Two ports need an address from a /30, which has one beside its gateway.
reason: 'IpAddressGenerationFailureClient: resources.b: No more IP addresses available on network ID.'
