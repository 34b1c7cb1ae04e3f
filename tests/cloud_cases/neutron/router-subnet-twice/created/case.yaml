verdict: accept
about: A router gets two adjacent subnets of one network.
