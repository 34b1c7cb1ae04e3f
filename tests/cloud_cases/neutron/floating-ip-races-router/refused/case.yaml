verdict: warn
about: A nested floating IP overtakes the router interface, which is held back to show it.
reason: 'NotFound: resources.edge.resources.address: External network ID is not reachable from subnet
  ID.  Therefore, cannot associate Port ID with a Floating IP.'
