needs: [qos_policy, subnet_pool]
updates:
  - name: a network is named and retagged
    properties: {net.name: main, net.tags: [green], net.value_specs: {mtu: 1300}}
  - name: a network's properties are taken away
    properties: {net.name: null, net.tags: null, net.qos_policy: null, net.dns_domain: ""}
  - name: a subnet changes in place
    properties:
      subnet.dns_nameservers: [10.1.0.52]
      subnet.gateway_ip: 10.1.0.7
      subnet.allocation_pools: [{start: 10.1.1.0, end: 10.1.19.255}]
      subnet.enable_dhcp: false
  - name: a subnet's properties are taken away
    properties:
      subnet.name: null
      subnet.dns_nameservers: null
      subnet.host_routes: null
      subnet.allocation_pools: null
      subnet.tags: null
  - name: a new range replaces a subnet
    properties: {six.cidr: "fd00:2::/64"}
  - name: a subnet goes
    set: {resources.six: null}
