verdict: accept
about: The gateway is outside the CIDR, and the CIDR has host bits.
