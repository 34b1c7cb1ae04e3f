verdict: accept
about: A policy has a limit in each direction, and a minimum equal to the limit of its direction.
cloud: admin
