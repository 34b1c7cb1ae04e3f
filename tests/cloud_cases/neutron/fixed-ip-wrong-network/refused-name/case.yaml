verdict: reject
about: A port on an existing network asks for a subnet of a new one.
reason: 'BadRequest: resources.port: Invalid input for operation: Failed to create port on network ID,
  because fixed_ips included invalid subnet ID.'
