verdict: reject
about: A name has 256 characters.
reason: 'BadRequest: resources.net: Invalid input for name. Reason: ''xxx…'
