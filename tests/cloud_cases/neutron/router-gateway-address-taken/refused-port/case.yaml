verdict: reject
about: A port holds the gateway address that the subnet's interface needs.
reason: 'IpAddressAlreadyAllocatedClient: resources.interface: IP address 10.5.0.1 already allocated in
  subnet ID'
