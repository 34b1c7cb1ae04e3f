verdict: accept
about: A next hop is the last address of the router's subnet, which no port holds.
