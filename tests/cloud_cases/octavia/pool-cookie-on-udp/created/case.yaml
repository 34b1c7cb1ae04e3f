verdict: accept
about: "A UDP pool keeps sessions by source address."
