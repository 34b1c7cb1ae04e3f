verdict: reject
about: The group hint is a name, not an id.
reason: 'BadRequest: resources.server: Invalid input for field/attribute group. Value: web. ''web'' is
  not valid under any of the given schemas (HTTP 400)'
