verdict: reject
about: "The description of a load balancer has 256 characters."
reason: "Invalid input for field/attribute description. Value: 'ddd..."
