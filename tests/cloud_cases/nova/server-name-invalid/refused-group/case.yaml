verdict: reject
about: A server group name ends in a space.
reason: 'BadRequest: resources.group: An invalid ''name'' value was provided. The name must be: printable
  characters. Can not start or end with whitespace. (HTTP 400)'
