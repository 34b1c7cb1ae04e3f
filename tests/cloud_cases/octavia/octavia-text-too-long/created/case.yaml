verdict: accept
about: "The name and the description of a load balancer have 255 characters each."
