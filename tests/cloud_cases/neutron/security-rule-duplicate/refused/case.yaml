verdict: reject
about: 'Two inline rules differ only in spelling: a name and a number, no prefix and 0.0.0.0/0.'
reason: 'Conflict: resources.group: Duplicate Security Group Rule in POST.'
