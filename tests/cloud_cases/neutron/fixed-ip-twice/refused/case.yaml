verdict: reject
about: Two ports ask for one address.
reason: 'IpAddressAlreadyAllocatedClient: resources.b: IP address 10.5.0.5 already allocated in subnet ID'
