verdict: accept
about: The subnet has no gateway address, and joins the router through a port.
