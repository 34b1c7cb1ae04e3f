verdict: accept
about: The group hint is a list of one id.
