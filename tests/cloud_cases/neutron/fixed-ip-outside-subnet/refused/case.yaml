verdict: reject
about: A fixed IP is the broadcast address of its subnet.
reason: 'InvalidIpForSubnetClient: resources.port: IP address 10.5.0.255 is not a valid IP for the specified subnet.'
