verdict: accept
about: A port's own MAC address has the multicast bit.
