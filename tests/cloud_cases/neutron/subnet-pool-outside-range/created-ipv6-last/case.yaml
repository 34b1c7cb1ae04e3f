verdict: accept
about: An IPv6 pool runs from ::1 to the last address; the default gateway is ::0.
