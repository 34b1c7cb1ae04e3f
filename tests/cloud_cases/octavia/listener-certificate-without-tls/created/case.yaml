verdict: accept
about: "A TERMINATED_HTTPS listener has a certificate."
