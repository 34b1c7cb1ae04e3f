verdict: accept
about: A subnet takes the whole of a pool of two adjacent prefixes.
