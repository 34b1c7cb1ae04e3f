verdict: accept
about: The subnet is on a router with a gateway, and no depends_on is needed.
