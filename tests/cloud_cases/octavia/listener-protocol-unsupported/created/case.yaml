verdict: accept
about: "A TCP listener has a PROXY pool."
