verdict: accept
about: A regular expression may end in one line break.
