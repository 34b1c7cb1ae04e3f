verdict: accept
about: The name servers are distinct addresses, one of them 0.0.0.0.
