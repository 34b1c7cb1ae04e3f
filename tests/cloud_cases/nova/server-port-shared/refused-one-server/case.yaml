verdict: reject
about: A server lists one port twice.
reason: 'BadRequest: resources.server: Port ID ''ID'' was specified twice: you cannot attach a port multiple
  times. (HTTP 400)'
