verdict: accept
about: Two floating IPs point at two addresses of one port.
