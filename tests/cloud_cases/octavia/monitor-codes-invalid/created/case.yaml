verdict: accept
about: "The expected codes are a list with spaces and an unassigned code."
