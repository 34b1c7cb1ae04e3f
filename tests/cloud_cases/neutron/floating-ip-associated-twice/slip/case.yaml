verdict: warn
about: One floating IP is bound to two ports, and the later binding silently wins.
