verdict: accept
about: The deployment refers to a server that takes deployments.
