verdict: accept
about: An IPv6 subnet is on a network whose MTU is 1280.
