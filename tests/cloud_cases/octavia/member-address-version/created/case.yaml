verdict: accept
about: "A TCP pool behind an IPv4 VIP has an IPv6 member."
