verdict: reject
about: A rule has an IPv6 prefix and the default ethertype, IPv4.
reason: 'BadRequest: resources.group: Conflicting value ethertype IPv4 for CIDR ::/0'
