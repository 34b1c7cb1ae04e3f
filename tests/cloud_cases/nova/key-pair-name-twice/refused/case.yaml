verdict: reject
about: Two key pairs have one name.
reason: 'Conflict: resources.second: Key pair ''key-twice'' already exists. (HTTP 409)'
