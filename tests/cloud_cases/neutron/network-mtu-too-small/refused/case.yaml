verdict: reject
about: An IPv6 subnet is on a network whose MTU is 1279.
reason: 'Conflict: resources.subnet: MTU of ID is not valid, subnet requires a minimum of 1280'
