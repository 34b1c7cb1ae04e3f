verdict: warn
about: A port on a SLAAC subnet asks for the very address that its MAC gives.
reason: 'IpAddressAlreadyAllocatedClient: resources.port: IP address 2001:db8::f816:3eff:fe00:5 already
  allocated in subnet ID'
