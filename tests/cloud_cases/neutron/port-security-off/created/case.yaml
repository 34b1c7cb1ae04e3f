verdict: accept
about: A port has port security off, and empty lists of groups and pairs.
