verdict: accept
about: Allowed address pairs hold all of IPv4, and its lower half.
