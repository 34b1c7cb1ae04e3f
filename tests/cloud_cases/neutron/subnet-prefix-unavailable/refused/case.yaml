verdict: reject
about: Neither a subnet nor its /16 pool gives a length, so the subnet asks for a /8.
reason: 'InternalServerError: resources.subnet: Failed to allocate subnet: Insufficient prefix space to allocate
  subnet size /8.'
