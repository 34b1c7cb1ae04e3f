verdict: reject
about: A group has an empty list of policies.
reason: 'IndexError: resources.group: list index out of range'
