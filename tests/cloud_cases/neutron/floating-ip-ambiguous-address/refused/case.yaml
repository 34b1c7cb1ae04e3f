verdict: reject
about: A floating IP does not say which of two IPv4 addresses it is for.
reason: 'BadRequest: resources.address: Bad floatingip request: Port ID has multiple fixed IPv4 addresses.  Must
  provide a specific IPv4 address when assigning a floating IP.'
