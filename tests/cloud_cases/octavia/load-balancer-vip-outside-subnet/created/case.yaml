verdict: accept
about: "The VIP address is the last host of the CIDR, outside the allocation pool."
