verdict: accept
about: A next hop is on the external network, whose range the template does not show.
