verdict: reject
about: The description of a trunk has 256 characters.
reason: 'BadRequest: resources.trunk: Invalid input for description. Reason: ''xxx…'
