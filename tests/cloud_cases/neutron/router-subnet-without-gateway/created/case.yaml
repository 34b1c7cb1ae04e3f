verdict: accept
about: A subnet with no gateway is added to a router through a port.
