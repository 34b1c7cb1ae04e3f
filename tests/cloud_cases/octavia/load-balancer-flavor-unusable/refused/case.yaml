verdict: reject
about: "A load balancer uses a disabled flavor."
cloud: admin
reason: "The selected flavor is not allowed in this deployment: ID (HTTP 400)"
