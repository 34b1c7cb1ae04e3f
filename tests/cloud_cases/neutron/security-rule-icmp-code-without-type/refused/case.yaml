verdict: reject
about: An ICMP rule has a code but no type.
reason: 'BadRequest: resources.group: ICMP code (port-range-max) 0 is provided but ICMP type (port-range-min)
  is missing.'
