verdict: accept
about: A fixed address outside the pool leaves its only address to another port.
