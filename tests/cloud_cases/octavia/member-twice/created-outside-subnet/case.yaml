verdict: accept
about: "A member of weight 0 lies outside the subnet that it names."
