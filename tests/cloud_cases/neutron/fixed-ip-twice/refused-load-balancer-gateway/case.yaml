verdict: reject
about: The VIP address is the gateway of a subnet that has a router.
reason: 'OctaviaClientException: resources.lb: The VIP IP address is already in use: IP address 10.8.0.1
  already allocated in subnet ID (HTTP 409)'
