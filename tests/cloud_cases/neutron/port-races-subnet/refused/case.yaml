verdict: warn
about: A nested port is given only the network, and so does not wait for its subnet.
reason: 'BadRequest: resources.nic.resources.port: Invalid input for operation: IP allocation requires
  subnets for network.'
