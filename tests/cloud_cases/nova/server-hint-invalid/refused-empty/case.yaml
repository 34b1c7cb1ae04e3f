verdict: reject
about: The group hint is an empty text.
reason: 'BadRequest: resources.server: Invalid input for field/attribute group. Value: . '''' is not valid
  under any of the given schemas (HTTP 400)'
