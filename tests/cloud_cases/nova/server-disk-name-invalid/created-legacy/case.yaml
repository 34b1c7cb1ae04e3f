verdict: accept
about: The older mapping has vda on a server that has an image too.
