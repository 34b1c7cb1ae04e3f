verdict: warn
about: In one stack, a floating IP does not wait for the interface if its port lists no fixed_ips.
reason: 'NotFound: resources.address: External network ID is not reachable from subnet ID.  Therefore,
  cannot associate Port ID with a Floating IP.'
