verdict: accept
about: A disk is made from an image and has a size.
