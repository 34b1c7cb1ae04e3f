verdict: accept
about: Two tags differ only in case.
