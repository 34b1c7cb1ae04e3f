verdict: reject
about: The gateway is a quoted tilde, which Heat lets through.
reason: 'BadRequest: resources.subnet: Invalid input for gateway_ip. Reason: ''~'' is not a valid IP address.'
