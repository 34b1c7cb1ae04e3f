verdict: reject
about: A server is on a network with no subnet.
reason: 'BadRequest: resources.server: Network ID requires a subnet in order to boot instances on. (HTTP
  400)'
