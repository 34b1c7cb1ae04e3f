verdict: reject
about: A floating IP is taken from a network of the stack that is not external.
reason: 'BadRequest: resources.address: Bad floatingip request: Network ID is not a valid external network.'
