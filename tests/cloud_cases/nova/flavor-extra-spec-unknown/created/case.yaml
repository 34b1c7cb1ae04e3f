verdict: accept
about: A known extra spec stands beside one in the author's own namespace.
cloud: admin
