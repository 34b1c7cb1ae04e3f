verdict: accept
about: A forward uses a floating IP that is bound to no port.
