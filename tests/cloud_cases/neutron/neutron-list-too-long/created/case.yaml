verdict: accept
about: A subnet has five name servers and twenty routes, and a port has ten address pairs.
