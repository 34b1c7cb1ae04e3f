verdict: accept
about: A group's description has 255 characters.
