verdict: reject
about: A server name ends in a space.
reason: 'BadRequest: resources.server: An invalid ''name'' value was provided. The name must be: printable
  characters. Can not start or end with whitespace. (HTTP 400)'
