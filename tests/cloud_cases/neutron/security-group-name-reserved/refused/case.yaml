verdict: reject
about: A group is named Default, which Heat lets through.
reason: 'Conflict: resources.group: Default security group already exists.'
