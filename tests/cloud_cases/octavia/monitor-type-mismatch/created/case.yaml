verdict: accept
about: "An HTTP monitor watches a UDP pool."
