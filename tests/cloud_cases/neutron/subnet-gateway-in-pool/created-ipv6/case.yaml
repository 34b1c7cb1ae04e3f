verdict: accept
about: An IPv6 pool starts at ::1, as the default gateway is ::0.
