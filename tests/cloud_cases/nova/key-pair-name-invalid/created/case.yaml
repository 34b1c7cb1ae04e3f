verdict: accept
about: A key pair name has a dot, an at sign and a space.
