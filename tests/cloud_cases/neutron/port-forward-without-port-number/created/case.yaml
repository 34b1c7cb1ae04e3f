verdict: accept
about: A port forward has both numbers.
