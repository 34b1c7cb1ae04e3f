verdict: warn
about: A subnet has six name servers.
reason: 'BadRequest: resources.subnet: Unable to complete operation for new subnet. The number of DNS nameservers
  exceeds the limit 5.'
