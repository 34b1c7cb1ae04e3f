verdict: reject
about: A subnet from a subnet pool has allocation pools.
reason: 'BadRequest: resources.subnet: Bad subnets request: allocation_pools allowed only for specific
  subnet requests..'
