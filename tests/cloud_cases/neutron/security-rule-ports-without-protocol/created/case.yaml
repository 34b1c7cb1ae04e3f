verdict: accept
about: The whole range needs no protocol, and a rule resource defaults to TCP.
