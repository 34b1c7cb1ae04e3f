verdict: accept
about: The public key has a comment and a final newline.
