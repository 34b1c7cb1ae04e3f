verdict: reject
about: A floating IP names a fixed address that its port does not have.
reason: 'BadRequest: resources.address: Bad floatingip request: Port ID does not have fixed ip 10.5.0.11.'
