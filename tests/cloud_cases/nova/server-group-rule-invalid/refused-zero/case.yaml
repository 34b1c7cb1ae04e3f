verdict: reject
about: A group allows no server on a host.
reason: 'BadRequest: resources.group: Invalid input for field/attribute max_server_per_host. Value: 0.
  0 is less than the minimum of 1 (HTTP 400)'
