verdict: reject
about: A next hop is a name.
reason: 'BadRequest: resources.r: Invalid input for routes. Reason: ''gateway'' is not a valid IP address.'
