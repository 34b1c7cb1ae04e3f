verdict: accept
about: A server is on a network with a subnet.
