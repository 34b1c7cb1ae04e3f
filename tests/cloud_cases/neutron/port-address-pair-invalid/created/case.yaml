verdict: accept
about: A port allows one address with two MACs, a CIDR with host bits, and everything.
