verdict: reject
about: Two pools of one address scope overlap.
reason: 'Conflict: resources.b: Failed to associate address scope: subnetpools within an address scope
  must have unique prefixes.'
