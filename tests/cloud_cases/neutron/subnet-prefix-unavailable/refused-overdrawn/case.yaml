verdict: reject
about: A /24 and a /25 are taken from a pool that holds one /24.
reason: 'InternalServerError: resources.b: Failed to allocate subnet: Insufficient prefix space to allocate
  subnet size /24.'
