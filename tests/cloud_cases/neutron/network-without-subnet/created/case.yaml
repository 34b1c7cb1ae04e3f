verdict: accept
about: A port that asks for no address is on a network that has no subnet.
