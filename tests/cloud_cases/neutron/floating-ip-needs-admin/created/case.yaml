verdict: accept
about: A member leaves the address to Neutron.
