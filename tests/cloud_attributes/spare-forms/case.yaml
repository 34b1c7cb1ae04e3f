about: Resources that are given as little as they can be, and are joined to nothing.
paths:
  - [port_without_address, fixed_ips, 0, ip_address]
  - [router_without_gateway, external_gateway_info, external_fixed_ips, 0, ip_address]
  - [server_without_network, networks, private, 0]
  - [volume, attachments_list, 0, device]
