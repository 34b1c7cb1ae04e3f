verdict: accept
about: "The expected codes are a range that runs backwards."
