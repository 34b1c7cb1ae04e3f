verdict: accept
about: A server name has 255 characters.
