verdict: reject
about: A null `port_id` reaches Neutron as an empty text.
reason: 'BadRequest: resources.address: Invalid input for port_id. Reason: '''' is not a valid UUID.'
