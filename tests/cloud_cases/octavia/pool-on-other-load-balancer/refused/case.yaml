verdict: reject
about: "The default pool of a listener belongs to another load balancer."
reason: "Pool ID not found. (HTTP 404)"
