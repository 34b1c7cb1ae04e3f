verdict: accept
about: "A load balancer uses an enabled flavor of its own provider."
cloud: admin
