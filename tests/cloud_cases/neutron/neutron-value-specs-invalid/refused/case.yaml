verdict: reject
about: An MTU is not a number.
reason: 'BadRequest: resources.net: Invalid input for operation: ''jumbo'' is not an integer.'
