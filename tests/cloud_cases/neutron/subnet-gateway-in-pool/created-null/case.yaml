verdict: accept
about: A null gateway_ip turns the gateway off, so the pool may hold the first address.
