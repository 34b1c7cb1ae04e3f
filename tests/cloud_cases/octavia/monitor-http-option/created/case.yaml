verdict: accept
about: "An HTTPS monitor of a TCP pool has all three HTTP options."
