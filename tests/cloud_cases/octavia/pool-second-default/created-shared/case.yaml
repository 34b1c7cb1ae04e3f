verdict: accept
about: "Two listeners have the same default pool."
