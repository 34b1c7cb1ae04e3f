verdict: reject
about: The gateway of a subnet is outside the pool that it comes from.
reason: 'InternalServerError: resources.a: Failed to allocate subnet: Cannot allocate requested subnet
  from the available set of prefixes.'
