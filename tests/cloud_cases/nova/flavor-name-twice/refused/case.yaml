verdict: reject
about: Two flavors have one name.
cloud: admin
reason: 'Conflict: resources.second: Flavor with name flavor-twice already exists. (HTTP 409)'
