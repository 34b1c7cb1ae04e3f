verdict: reject
about: A VRRP rule has ports.
reason: 'BadRequest: resources.group: Ports cannot be specified for protocol 112. Ports are only supported
  for DCCP, SCTP, TCP, UDP, UDPLITE.'
