verdict: accept
about: Fixed IPs are outside the pool, and one is the gateway of a subnet with no router.
