verdict: accept
about: A flavor has the least of everything, and an id with a dot and a space.
cloud: admin
