verdict: accept
about: "Two members of a pool have the same address and different ports."
