verdict: reject
about: A subnet is 0.0.0.0/0, with DHCP off.
reason: 'BadRequest: resources.subnet: Invalid input for operation: 0 is not allowed as CIDR prefix length.'
