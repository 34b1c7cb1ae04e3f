verdict: accept
about: "A TCP and a UDP listener share a port number."
