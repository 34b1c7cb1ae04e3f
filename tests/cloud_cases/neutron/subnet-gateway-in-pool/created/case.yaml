verdict: accept
about: A pool holds the first address, and an empty gateway_ip turns the gateway off.
