verdict: reject
about: Two inline rules differ only in remote groups, which Heat drops.
reason: 'Conflict: resources.group: Duplicate Security Group Rule in POST.'
