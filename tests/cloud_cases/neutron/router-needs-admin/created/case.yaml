verdict: accept
about: A member leaves enable_snat out.
