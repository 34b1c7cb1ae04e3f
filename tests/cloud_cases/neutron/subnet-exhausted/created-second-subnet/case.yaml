verdict: accept
about: Two ports spill over two /30 subnets of one network.
