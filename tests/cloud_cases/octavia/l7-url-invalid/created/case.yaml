verdict: accept
about: "The redirect URL has a scheme and a host."
