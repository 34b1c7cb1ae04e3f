verdict: accept
about: A name has 255 characters, with a space, a slash and an accent inside.
