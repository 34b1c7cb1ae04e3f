verdict: reject
about: "An HTTP and a TCP listener of one load balancer take the same port."
reason: "Timed out"
