verdict: reject
about: A TCP rule covers ports 0 to 65535.
reason: 'BadRequest: resources.group: Invalid value for port 0'
