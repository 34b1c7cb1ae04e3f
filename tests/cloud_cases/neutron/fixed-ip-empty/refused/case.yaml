verdict: reject
about: An entry of fixed_ips has neither a subnet nor an address.
reason: 'BadRequest: resources.port: Invalid input for operation: IP allocation requires subnet_id or ip_address.'
