verdict: reject
about: A server's port is on a network with no subnet.
reason: 'BadRequest: resources.server: Port ID requires a FixedIP in order to be used. (HTTP 400)'
