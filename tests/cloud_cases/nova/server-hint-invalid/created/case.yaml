verdict: accept
about: The group hint is an id, beside a hint that Nova does not know.
