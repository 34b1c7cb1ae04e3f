verdict: reject
about: A router's name ends in a space.
reason: 'BadRequest: resources.router: Invalid input for name. Reason: ''edge '' is not a valid string.'
