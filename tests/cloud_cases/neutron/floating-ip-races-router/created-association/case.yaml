verdict: accept
about: In one stack, an association waits for the interface if its port lists fixed_ips.
