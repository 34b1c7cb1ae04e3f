verdict: accept
about: A group is named Defaults.
