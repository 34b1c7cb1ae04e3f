verdict: reject
about: A port forward's subnet has no router.
reason: 'Bad port_forwarding request: External network ID is not reachable'
