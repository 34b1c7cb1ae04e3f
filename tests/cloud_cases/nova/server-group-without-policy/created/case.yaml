verdict: accept
about: A group leaves its policies to the default.
