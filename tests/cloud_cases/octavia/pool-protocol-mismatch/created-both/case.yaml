verdict: accept
about: "A TCP pool names an HTTP listener and also the load balancer, so Octavia skips the comparison."
