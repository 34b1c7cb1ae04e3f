verdict: reject
about: A DHCP option's value is a number, not a string.
reason: 'BadRequest: resources.port: Invalid input for operation: No valid key specs matched for: {''opt_name'':
  ''mtu'', ''opt_value'': 1400}.'
