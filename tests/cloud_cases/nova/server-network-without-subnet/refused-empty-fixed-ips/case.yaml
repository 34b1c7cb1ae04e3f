verdict: reject
about: An empty fixed_ips is dropped, so the port still needs a subnet.
reason: 'BadRequest: resources.server: Port ID requires a FixedIP in order to be used. (HTTP 400)'
