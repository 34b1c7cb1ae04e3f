verdict: reject
about: One subnet of a network comes from a subnet pool, and another has its own CIDR.
reason: 'BadRequest: resources.second: Subnets hosted on the same network must be allocated from the same
  subnet pool.'
