verdict: accept
about: A server name has inner spaces, a slash, an accent and one final newline.
