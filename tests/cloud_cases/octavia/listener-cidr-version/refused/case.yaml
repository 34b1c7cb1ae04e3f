verdict: reject
about: "A listener on an IPv4 VIP allows an IPv6 range beside an IPv4 one."
reason: "Validation failure: CIDR ::/0 IP version incompatible with all VIPs ['10.8.0.230'] IP version. (HTTP 400)"
