verdict: reject
about: The different_host hint is a name, not an id.
reason: 'BadRequest: resources.server: Invalid input for field/attribute different_host. Value: db. ''db''
  is not valid under any of the given schemas (HTTP 400)'
