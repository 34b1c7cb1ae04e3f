verdict: accept
about: A floating IP is taken from the external network.
