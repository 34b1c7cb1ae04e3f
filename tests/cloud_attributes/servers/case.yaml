about: A server with a floating IP and a volume.
paths:
  - [server, networks, private, 0]
  - [server, networks, private, 1]
  - [server, addresses, private, 0, subnets, 0, cidr]
  - [server, addresses, private, 1, subnets, 0, cidr]
  - [server, addresses, private, 1, network, name]
  - [server, addresses, private, 1, port]
  - [server, console_urls, novnc]
  - [server, console_urls, serial]
