verdict: accept
about: Two servers have a port each.
