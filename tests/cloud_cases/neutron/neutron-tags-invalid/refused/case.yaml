verdict: reject
about: A tag is listed twice.
reason: 'BadRequest: resources.net: Invalid input for operation: Duplicate items in the list: ''web''.'
