verdict: accept
about: "A TERMINATED_HTTPS listener has a policy whose position is past the end."
