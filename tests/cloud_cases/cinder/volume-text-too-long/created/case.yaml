verdict: accept
about: A name and a description have 255 characters, and white space after them.
