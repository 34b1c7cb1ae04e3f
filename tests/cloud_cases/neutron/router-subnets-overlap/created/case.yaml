verdict: accept
about: A router gets adjacent subnets of two networks.
