verdict: accept
about: A server says that it wants no network.
