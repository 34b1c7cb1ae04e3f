verdict: accept
about: Nova drops a list that holds only the name default.
