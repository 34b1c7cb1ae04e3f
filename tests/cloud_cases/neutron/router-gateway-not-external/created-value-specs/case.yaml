verdict: accept
about: An admin makes the network external through value_specs.
cloud: admin
