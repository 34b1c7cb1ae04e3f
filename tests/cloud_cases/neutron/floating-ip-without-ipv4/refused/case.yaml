verdict: reject
about: A floating IP's port has only an IPv6 address.
reason: 'BadRequest: resources.address: Bad floatingip request: Cannot add floating IP to port ID that
  has no fixed IPv4 addresses.'
