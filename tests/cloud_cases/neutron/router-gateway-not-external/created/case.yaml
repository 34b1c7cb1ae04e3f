verdict: accept
about: A router's gateway is the external network.
