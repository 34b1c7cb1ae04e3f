verdict: reject
about: Two aggregates have one name.
cloud: admin
reason: 'Conflict: resources.second: Aggregate aggregate-twice already exists. (HTTP 409)'
