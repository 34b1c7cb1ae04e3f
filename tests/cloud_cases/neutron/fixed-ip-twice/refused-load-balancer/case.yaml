verdict: reject
about: "The VIP address is the fixed IP of a port."
reason: "The VIP IP address is already in use: IP address 10.8.0.5 already allocated in subnet ID (HTTP 409)"
