verdict: accept
about: Destinations are a host, the default route, and an IPv6 range behind an IPv4 hop.
