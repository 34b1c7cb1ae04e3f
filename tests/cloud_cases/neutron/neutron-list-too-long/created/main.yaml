heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
      dns_nameservers:
        - 192.0.2.1
        - 192.0.2.2
        - 192.0.2.3
        - 192.0.2.4
        - 192.0.2.5
      host_routes:
        - destination: 10.9.0.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.1.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.2.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.3.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.4.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.5.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.6.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.7.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.8.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.9.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.10.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.11.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.12.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.13.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.14.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.15.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.16.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.17.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.18.0/24
          nexthop: 10.5.0.9
        - destination: 10.9.19.0/24
          nexthop: 10.5.0.9
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      allowed_address_pairs:
        - ip_address: 10.9.0.1
        - ip_address: 10.9.0.2
        - ip_address: 10.9.0.3
        - ip_address: 10.9.0.4
        - ip_address: 10.9.0.5
        - ip_address: 10.9.0.6
        - ip_address: 10.9.0.7
        - ip_address: 10.9.0.8
        - ip_address: 10.9.0.9
        - ip_address: 10.9.0.10
