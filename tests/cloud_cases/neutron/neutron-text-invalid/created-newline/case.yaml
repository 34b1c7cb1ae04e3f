verdict: accept
about: A name ends in a newline, as a YAML block gives.
