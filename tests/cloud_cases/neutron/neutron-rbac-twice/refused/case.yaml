verdict: reject
about: Two RBAC policies share one network with one project.
reason: 'Conflict: resources.b: An RBAC policy already exists with those values.'
