verdict: reject
about: One subnet is added to two routers, and both want its gateway address.
reason: 'IpAddressAlreadyAllocatedClient: resources.second: IP address 10.5.0.1 already allocated in subnet
  ID'
