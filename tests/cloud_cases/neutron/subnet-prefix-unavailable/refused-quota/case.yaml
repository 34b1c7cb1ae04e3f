verdict: reject
about: The quota of a pool is meant as subnets, but counts addresses.
reason: 'Conflict: resources.a: Per-project subnet pool prefix quota exceeded.'
