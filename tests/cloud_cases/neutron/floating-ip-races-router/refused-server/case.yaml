verdict: warn
about: In one stack, a server's floating_ip does not wait for the interface.
reason: 'NotFound: resources.server: External network ID is not reachable from subnet ID.  Therefore,
  cannot associate Port ID with a Floating IP.'
