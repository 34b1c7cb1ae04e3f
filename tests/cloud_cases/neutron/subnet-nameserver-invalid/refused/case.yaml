verdict: reject
about: A name server is a host name.
reason: 'BadRequest: resources.subnet: Invalid input for dns_nameservers. Reason: ''dns.example.org''
  is not a valid nameserver. ''dns.example.org'' is not a valid IP address.'
