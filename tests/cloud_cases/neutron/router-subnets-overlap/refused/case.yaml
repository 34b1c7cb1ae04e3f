verdict: reject
about: A router gets overlapping subnets of two networks.
reason: 'BadRequest: resources.second: Bad router request: Cidr 10.5.0.128/25 of subnet ID overlaps with
  cidr 10.5.0.0/24 of subnet ID.'
