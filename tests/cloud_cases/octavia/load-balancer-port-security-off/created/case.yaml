verdict: accept
about: "The VIP network has port security."
