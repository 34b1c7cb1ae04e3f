verdict: accept
about: The nested stack waits for the router interface.
