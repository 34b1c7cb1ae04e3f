verdict: reject
about: "A load balancer names another provider than the profile of its flavor."
cloud: admin
reason: "Flavor 'ID' is not compatible with provider 'ovn' (HTTP 400)"
