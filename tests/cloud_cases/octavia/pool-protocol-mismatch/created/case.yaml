verdict: accept
about: "An HTTP pool names a TCP listener."
