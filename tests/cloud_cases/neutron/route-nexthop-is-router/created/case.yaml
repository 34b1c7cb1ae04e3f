verdict: accept
about: The router is at .254, so .1 is a fine next hop.
