verdict: accept
about: A floating IP is bound to the same port twice.
