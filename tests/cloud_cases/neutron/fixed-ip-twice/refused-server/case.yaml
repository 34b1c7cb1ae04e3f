verdict: reject
about: A server asks for the address that a port has.
reason: 'IpAddressAlreadyAllocatedClient: resources.server: IP address 10.5.0.5 already allocated in subnet
  ID'
