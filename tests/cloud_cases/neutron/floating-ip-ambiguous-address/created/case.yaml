verdict: accept
about: The floating IP names one of the two addresses.
