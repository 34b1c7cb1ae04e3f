verdict: reject
about: A forward uses a floating IP that is bound to a port.
reason: 'ConflictException: resources.forward: Cannot create port forwarding to floating IP 203.0.113.193
  (ID)'
