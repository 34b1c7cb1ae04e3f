verdict: accept
about: A server lists one network twice.
