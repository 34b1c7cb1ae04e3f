verdict: reject
about: A rule resource repeats an inline rule, with another description.
reason: 'Conflict: resources.rule: Security group rule already exists. Rule id is ID.'
