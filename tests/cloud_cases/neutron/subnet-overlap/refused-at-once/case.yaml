verdict: reject
about: Two subnets of one network have one CIDR, and neither waits for the other.
reason: 'BadRequest: resources.first: Invalid input for operation: Requested subnet with cidr: 10.5.0.0/24
  for network: ID overlaps with another subnet.'
