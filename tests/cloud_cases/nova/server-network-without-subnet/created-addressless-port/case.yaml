verdict: accept
about: A port wants no address, on a network with neither port security nor a subnet.
