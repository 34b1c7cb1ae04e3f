verdict: accept
about: Ports of two networks have one MAC address.
