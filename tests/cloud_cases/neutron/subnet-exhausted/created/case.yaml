verdict: accept
about: Two ports need an address from a /30 that has no gateway.
