verdict: accept
about: An association is given the floating IP's id.
