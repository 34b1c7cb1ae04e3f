verdict: accept
about: A router's port has one address of each family.
