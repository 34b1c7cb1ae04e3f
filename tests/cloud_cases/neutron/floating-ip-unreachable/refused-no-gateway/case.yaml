verdict: reject
about: The subnet's router has no external gateway.
reason: 'NotFound: resources.address: External network ID is not reachable from subnet ID.  Therefore,
  cannot associate Port ID with a Floating IP.'
