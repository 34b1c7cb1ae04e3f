verdict: reject
about: A route resource repeats one that it waits for.
reason: 'Error: resources.again: Route duplicates an existing route.'
