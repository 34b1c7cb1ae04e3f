verdict: reject
about: A port names a subnet of another network.
reason: 'BadRequest: resources.port: Invalid input for operation: Failed to create port on network ID,
  because fixed_ips included invalid subnet ID.'
