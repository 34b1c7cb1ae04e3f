verdict: reject
about: An ICMPv6 rule has the default ethertype, IPv4.
reason: 'BadRequest: resources.group: Invalid ethertype IPv4 for protocol icmpv6.'
