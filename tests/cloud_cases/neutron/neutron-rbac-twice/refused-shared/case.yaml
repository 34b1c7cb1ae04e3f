verdict: reject
about: A policy shares with every project a network that is shared already.
cloud: admin
reason: 'Conflict: resources.a: An RBAC policy already exists with those values.'
