verdict: warn
about: A nested floating IP waits for the interface but overtakes a RouterGateway.
reason: 'NotFound: resources.edge.resources.address: External network ID is not reachable from subnet
  ID.  Therefore, cannot associate Port ID with a Floating IP.'
