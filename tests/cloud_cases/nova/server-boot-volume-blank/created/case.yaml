verdict: accept
about: A server boots from a volume made from an image.
