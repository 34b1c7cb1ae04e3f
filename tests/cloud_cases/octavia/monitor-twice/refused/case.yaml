verdict: reject
about: "Two monitors watch one pool."
reason: "Timed out"
