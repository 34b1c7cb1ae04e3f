verdict: reject
about: A group's description has 256 characters.
reason: 'BadRequest: resources.group: Invalid input for description. Reason: ''xxx...'
