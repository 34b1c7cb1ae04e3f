verdict: accept
about: A port has two stateless groups.
