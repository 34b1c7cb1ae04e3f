verdict: reject
about: The port is read from a server's addresses, and its subnet has no router.
reason: 'NotFound: resources.address: External network ID is not reachable from subnet ID.  Therefore,
  cannot associate Port ID with a Floating IP.'
