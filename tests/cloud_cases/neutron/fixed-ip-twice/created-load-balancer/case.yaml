verdict: accept
about: "The VIP address is next to the fixed IP of a port."
