verdict: accept
about: "The VIP address is the gateway of a subnet that has no router."
