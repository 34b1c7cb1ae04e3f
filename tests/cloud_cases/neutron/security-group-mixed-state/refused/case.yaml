verdict: reject
about: A port has a stateless group and a stateful one.
reason: 'Conflict: resources.port: Error Cannot apply both stateful and stateless security groups on the
  same port at the same time while attempting the operation.'
