verdict: reject
about: "Two load balancers have the same VIP address."
reason: "The VIP IP address is already in use: IP address 10.8.0.5 already allocated in subnet ID (HTTP 409)"
