verdict: accept
about: Two host routes have one destination, and one next hop is outside the subnet.
