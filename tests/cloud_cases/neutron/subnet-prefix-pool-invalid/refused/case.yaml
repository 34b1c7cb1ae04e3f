verdict: reject
about: An IPv6 subnet pool has a default length of 56, below the implied minimum of 64.
reason: 'BadRequest: resources.pool: Illegal prefix bounds: default_prefixlen=56, min_prefixlen=64.'
