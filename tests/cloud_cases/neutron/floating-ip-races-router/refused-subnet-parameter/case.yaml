verdict: warn
about: In one stack, no edge is added when the interface's subnet is a parameter and the port lists only
  an address.
reason: 'NotFound: resources.edge.resources.address: External network ID is not reachable from subnet
  ID.  Therefore, cannot associate Port ID with a Floating IP.'
