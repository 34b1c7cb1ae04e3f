verdict: accept
about: "Two members spell one IPv6 address differently, behind an IPv4 VIP."
