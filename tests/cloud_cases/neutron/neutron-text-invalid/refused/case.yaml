verdict: reject
about: A name ends in a space.
reason: 'BadRequest: resources.net: Invalid input for name. Reason: ''web '' is not a valid string.'
