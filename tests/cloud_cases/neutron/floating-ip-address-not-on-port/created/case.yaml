verdict: accept
about: A floating IP names its port's address.
