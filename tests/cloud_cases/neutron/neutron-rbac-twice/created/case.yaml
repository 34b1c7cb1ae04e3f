verdict: accept
about: Two RBAC policies share one network with two projects, which need not exist.
