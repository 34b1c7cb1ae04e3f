verdict: reject
about: Two flavors have one id.
cloud: admin
reason: 'Conflict: resources.first: Flavor with ID id-twice already exists. (HTTP 409)'
