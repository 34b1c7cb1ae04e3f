verdict: reject
about: One inline rule has no ports and another has them all.
reason: 'Conflict: resources.group: Duplicate Security Group Rule in POST.'
