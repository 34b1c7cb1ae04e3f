verdict: accept
about: The list fixed_ips is empty.
