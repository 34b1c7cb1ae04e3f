verdict: warn
about: Two key pair names differ only in case.
reason: 'Conflict: resources.first: Key pair ''key-case'' already exists. (HTTP 409)'
