verdict: reject
about: A name server starts with a space, as a comma-delimited list can give.
reason: 'BadRequest: resources.subnet: Invalid input for dns_nameservers. Reason: '' 192.0.2.54'' is not
  a valid nameserver. '' 192.0.2.54'' is not a valid IP address.'
