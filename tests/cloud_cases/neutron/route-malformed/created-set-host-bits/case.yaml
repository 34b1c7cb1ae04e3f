verdict: accept
about: In a route set, a destination may have host bits.
