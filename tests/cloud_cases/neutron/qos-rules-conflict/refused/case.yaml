verdict: reject
about: A policy has two bandwidth limits in the default direction.
cloud: admin
reason: 'Conflict: resources.second: Rule bandwidth_limit conflicts with rule ID which already exists
  in QoS Policy ID.'
