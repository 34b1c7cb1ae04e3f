verdict: accept
about: A clone is as large as its source.
