verdict: reject
about: A name server is listed twice.
reason: 'BadRequest: resources.subnet: Invalid input for dns_nameservers. Reason: Duplicate nameserver
  ''192.0.2.53''.'
