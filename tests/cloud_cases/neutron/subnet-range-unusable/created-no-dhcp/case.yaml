verdict: accept
about: A /32 subnet has DHCP off.
