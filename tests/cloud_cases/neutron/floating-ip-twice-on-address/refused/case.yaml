verdict: reject
about: Two floating IPs of one network point at one fixed address.
reason: 'Conflict: resources.address: Cannot associate floating IP 203.0.113.215 (ID) with port ID using
  fixed IP 10.0.0.77, as that fixed IP already has a floating IP on external network ID'
