verdict: reject
about: An ICMP rule has a code above 255.
reason: 'BadRequest: resources.group: Invalid value for ICMP code (port_range_max) 256. It must be 0 to
  255.'
