verdict: accept
about: "The listener and its default pool belong to one load balancer."
