verdict: reject
about: A clone is smaller than its source.
reason: 'BadRequest: resources.clone: Invalid input received: Volume size ''1''GB cannot be smaller than
  original volume size  2GB. They must be >= original volume size. (HTTP 400)'
