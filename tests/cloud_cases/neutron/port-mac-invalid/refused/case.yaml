verdict: reject
about: A MAC address is all zeros.
reason: 'BadRequest: resources.port: Invalid input for mac_address. Reason: ''00:00:00:00:00:00'' is not a valid
  MAC address.'
