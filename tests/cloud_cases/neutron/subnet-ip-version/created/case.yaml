verdict: accept
about: An IPv6 subnet says its version, and has an IPv6 name server.
