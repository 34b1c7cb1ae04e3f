about: Networks, ports, routers and floating IPs, with every part that they can have.
