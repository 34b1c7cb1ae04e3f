verdict: accept
about: Two routers have a port each.
