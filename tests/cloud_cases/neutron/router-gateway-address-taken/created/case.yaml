verdict: accept
about: The second router joins the subnet through a port.
