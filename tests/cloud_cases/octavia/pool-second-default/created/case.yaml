verdict: accept
about: "The second pool names the load balancer instead of the listener."
