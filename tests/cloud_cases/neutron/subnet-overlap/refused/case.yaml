verdict: reject
about: Two subnets of one network overlap.
reason: 'BadRequest: resources.second: Invalid input for operation: Requested subnet with cidr: 10.5.0.128/25 for
  network: ID overlaps with another subnet.'
