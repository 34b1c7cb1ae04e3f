verdict: accept
about: "A TCP pool keeps sessions by cookie."
