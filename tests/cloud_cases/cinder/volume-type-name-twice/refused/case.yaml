verdict: reject
about: Two volume types have one name.
cloud: admin
reason: 'ClientException: resources.second: Volume Type type-twice already exists. (HTTP 409)'
