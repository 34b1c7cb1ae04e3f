# Networks, subnets, ports and what hangs on them. `core.yaml` gives the form.

subnet-ip-version:
  summary: An address or a range is not of its subnet's IP version
  why: >-
    `ip_version` is 4 unless it is set; Neutron does not infer it from `cidr`. The gateway, name
    servers and host routes must be of the same version.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 2001:db8::/64
            ip_version: 4
  replace:
    "ip_version: 4": "ip_version: 6"

subnet-range-unusable:
  summary: Neutron cannot make a subnet of this range
  why: >-
    With DHCP, which is on by default, a subnet must be at least a /30 or a /126, and cannot be
    multicast or loopback or start at `0.0.0.0`. No subnet can be a /0 or start at `::`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/31
  replace:
    "/31": "/30"

subnet-gateway-invalid:
  summary: A subnet's gateway is not an address that a router can have
  why: >-
    An IPv4 gateway cannot be the first or last address of the range. For no gateway, give an empty
    text or null.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
            gateway_ip: 10.0.0.255
  replace:
    ".255": ".254"

subnet-ipv6-mode:
  summary: A subnet's IPv6 mode does not go with its range, or with DHCP being off
  why: >-
    `slaac` and `dhcpv6-stateless` compute the last 64 bits of an address, so they need a /64. Every
    mode needs `enable_dhcp`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            ip_version: 6
            cidr: 2001:db8::/80
            ipv6_address_mode: slaac
  replace:
    "/80": "/64"

subnet-overlap:
  summary: Two subnets of one network overlap
  why: >-
    Neutron refuses whichever is made second. Subnets of different networks may overlap.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        web:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
        data:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.128/25
  replace:
    "10.0.0.128": "10.0.1.128"

subnet-nameserver-invalid:
  summary: A subnet's name server is not an IP address, or is listed twice
  why: >-
    Heat does not check the items of `dns_nameservers`. Neutron refuses a host name, an empty text,
    and the space that is left when a comma-delimited list is split.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
            dns_nameservers: [dns.example.org]
  replace:
    "dns.example.org": "192.0.2.53"

subnet-host-route-invalid:
  summary: A host route's destination is not a routable range, or the route is listed twice
  why: >-
    Neutron clears the host bits of `cidr`, but refuses them in a destination. It refuses a loopback
    range too.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
            host_routes: [{destination: 10.9.0.1/24, nexthop: 10.0.0.2}]
  replace:
    "10.9.0.1": "10.9.0.0"

neutron-list-too-long:
  summary: A list is longer than Neutron allows by default
  why: >-
    A subnet may have 5 name servers and 20 host routes, and a port 10 allowed address pairs.
    Operators can raise each limit, so this is a warning.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
            dns_nameservers: [10.9.0.1, 10.9.0.2, 10.9.0.3, 10.9.0.4, 10.9.0.5, 10.9.0.6]
  replace:
    ", 10.9.0.6": ""

subnet-pool-outside-range:
  summary: An allocation pool reaches outside the usable addresses of its subnet
  why: >-
    A pool must lie within `cidr`, and cannot hold its first address or, in IPv4, its last.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
            allocation_pools:
              - {start: 10.0.0.10, end: 10.0.0.255}
  replace:
    ".255": ".254"

subnet-pool-reversed:
  summary: An allocation pool does not run from its start up to its end
  why: >-
    `start` cannot be above `end`. The two may be equal.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
            allocation_pools:
              - {start: 10.0.0.90, end: 10.0.0.10}
  replace:
    "start: 10.0.0.90, end: 10.0.0.10": "start: 10.0.0.10, end: 10.0.0.90"

subnet-pools-overlap:
  summary: Two allocation pools of a subnet share an address
  why: >-
    A pool holds both of its ends, so the next must start after it.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
            allocation_pools:
              - {start: 10.0.0.10, end: 10.0.0.50}
              - {start: 10.0.0.50, end: 10.0.0.90}
  replace:
    "start: 10.0.0.50": "start: 10.0.0.51"

subnet-gateway-in-pool:
  summary: A subnet's gateway is inside one of its allocation pools
  why: >-
    Without `gateway_ip`, an IPv4 subnet's gateway is its first usable address. Neutron leaves it
    out only of the pools that it makes itself.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
            allocation_pools:
              - {start: 10.0.0.1, end: 10.0.0.50}
  replace:
    "start: 10.0.0.1": "start: 10.0.0.2"

subnet-prefix-pool-invalid:
  summary: A subnet pool's prefixes, prefix lengths and address scope do not go together
  why: >-
    The prefixes and the scope must be of one IP version, and the pools of a scope cannot overlap.
    No length can be below `min_prefixlen`, which by default is 8 for IPv4 and 64 for IPv6.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        pool:
          type: OS::Neutron::SubnetPool
          properties:
            prefixes: ["2001:db8::/48"]
            default_prefixlen: 56
  replace:
    "default_prefixlen": "min_prefixlen"

subnet-prefix-unavailable:
  summary: A subnet cannot get its range from a subnet pool as it asks
  why: >-
    The pool must be of the subnet's IP version, allow its length, and have room and quota for it.
    With no length given anywhere, an IPv4 subnet asks for a /8. Such a subnet cannot have
    `allocation_pools`, and a network's subnets of one version must all come from the same pool.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        pool:
          type: OS::Neutron::SubnetPool
          properties:
            prefixes: [10.0.0.0/24]
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            subnetpool: {get_resource: pool}
            prefixlen: 22
  replace:
    "prefixlen: 22": "prefixlen: 26"

subnet-exhausted:
  summary: More addresses are needed than a subnet has to give
  why: >-
    Each port, each network of a server and each load balancer takes an address from the allocation
    pools. Most clouds take a few more for DHCP, which are not counted. It is a warning if some of
    the ports do not wait for the subnet, as those may be made with no address.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/30
        web:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: net}
        data:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: net}
  replace:
    "/30": "/28"

fixed-ip-wrong-network:
  summary: A port asks for an address from a subnet of another network
  why: >-
    A port is on one network, and can have addresses only from its subnets. The same holds for an
    entry of a server's `networks`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            fixed_ips: [{subnet: {get_resource: subnet}}]
  replace:
    "network: private": "network: {get_resource: net}"

fixed-ip-outside-subnet:
  summary: A fixed address is not a usable address of its subnet
  why: >-
    The address must be within `cidr`, and in IPv4 not its first or last. It may be outside the
    allocation pools.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            cidr: 10.0.0.0/24
        port:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: net}
            fixed_ips: [{ip_address: 10.0.1.5}]
  replace:
    "10.0.1.5": "10.0.0.5"

fixed-ip-on-slaac:
  summary: A port asks for an address on a subnet that computes addresses itself
  why: >-
    With `slaac` or `dhcpv6-stateless`, a port's address follows from its MAC address. Only a
    router's port can choose one.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            ip_version: 6
            cidr: 2001:db8::/64
            ipv6_address_mode: slaac
        port:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: net}
            fixed_ips: [{ip_address: "2001:db8::5"}]
  replace:
    "slaac": "dhcpv6-stateful"

fixed-ip-twice:
  summary: One address is asked for twice on one network
  why: >-
    Ports, servers and load balancers all draw on the same addresses, also as members of a group. A
    port that is made to reserve a load balancer's `vip_address` keeps the load balancer from
    getting it.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        vip:
          type: OS::Neutron::Port
          properties:
            network: private
            fixed_ips: [{ip_address: 10.0.0.5}]
        server:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private, fixed_ip: 10.0.0.5}]
  replace:
    "fixed_ip: 10.0.0.5": "fixed_ip: 10.0.0.6"

fixed-ip-empty:
  summary: An entry of `fixed_ips` has neither a subnet nor an address
  why: >-
    Neutron chooses an address only if the whole list is empty or left out.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            fixed_ips: [{}]
  replace:
    "[{}]": "[]"

network-without-subnet:
  summary: A port asks for an address on a network that has no subnet
  why: >-
    Addresses come from subnets. A port that asks for none can be on such a network.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        port:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: net}
            fixed_ips: [{ip_address: 10.0.0.5}]
  replace:
    "  port:\n": "  subnet:\n    type: OS::Neutron::Subnet\n    properties:\n      network: {get_resource: net}\n      cidr: 10.0.0.0/24\n  port:\n"

port-mac-twice:
  summary: Two ports of one network have the same MAC address
  why: >-
    Neutron compares them whatever their case and separators. Ports of different networks may share
    one.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Neutron::Port
          properties:
            network: private
            mac_address: fa:16:3e:00:00:01
        data:
          type: OS::Neutron::Port
          properties:
            network: private
            mac_address: FA:16:3E:00:00:01
  replace:
    "3E:00:00:01": "3E:00:00:02"

port-mac-invalid:
  summary: A MAC address is all zeros or all ones
  why: >-
    Neutron refuses both, for a port and for an allowed address pair.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            mac_address: "00:00:00:00:00:00"
  replace:
    "00:00:00:00:00:00": "fa:16:3e:00:00:01"

port-security-off:
  summary: A port without port security has security groups or allowed address pairs
  why: >-
    Both are parts of port security. A port takes `port_security_enabled` from its network unless it
    sets its own, and a `device_owner` that starts with `network:` turns it off.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            port_security_enabled: false
            security_groups: [default]
  replace:
    "[default]": "[]"

port-address-pair-invalid:
  summary: A port lists an allowed address pair twice
  why: >-
    A pair with no `mac_address` has the port's own.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            allowed_address_pairs: [{ip_address: 10.9.0.1}, {ip_address: 10.9.0.1}]
  replace:
    ", {ip_address: 10.9.0.1}": ""

port-address-pair-multicast:
  summary: An allowed address pair takes in a multicast address
  why: >-
    Newer releases of Neutron refuse a multicast address, and any range that overlaps one, `::/0`
    included. Only `0.0.0.0/0` is exempt.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            allowed_address_pairs: [{ip_address: "::/0"}]
  replace:
    "::/0": "2000::/3"

port-extra-property-unusable:
  summary: A server's port has `qos_policy`, which Heat sends under a name that Neutron lacks
  why: >-
    Heat turns `qos_policy` into `qos_policy_id` for an `OS::Neutron::Port`, but not in
    `port_extra_properties`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        policy:
          type: OS::Neutron::QoSPolicy
        server:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks:
              - network: private
                port_extra_properties:
                  qos_policy: {get_resource: policy}
  replace:
    "qos_policy: {get_resource: policy}": "value_specs: {qos_policy_id: {get_resource: policy}}"

neutron-value-specs-invalid:
  summary: A value in `value_specs` is not of the form that Neutron takes
  why: >-
    Heat passes these on unchecked and unconverted. A network's `mtu` must be a number. Each of a
    port's `extra_dhcp_opts` needs `opt_name` and `opt_value`, both as text.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            value_specs:
              extra_dhcp_opts: [{opt_name: mtu, opt_value: 1400}]
  replace:
    "1400": "\"1400\""

network-mtu-too-small:
  summary: A network's MTU is too small for the IP version of one of its subnets
  why: >-
    IPv6 needs an MTU of 1280, and IPv4 one of 68.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            value_specs: {mtu: 1200}
        subnet:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: net}
            ip_version: 6
            cidr: 2001:db8::/64
  replace:
    "1200": "1280"

segment-invalid:
  summary: A provider network's type, physical network and segmentation id do not go together
  why: >-
    A VLAN's id is a number from 1 to 4094. A flat network, and a VLAN with an id, need
    `physical_network`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::ProviderNet
          properties:
            network_type: vlan
            physical_network: physnet1
            segmentation_id: "4095"
  replace:
    "4095": "4094"

segment-twice:
  summary: Two networks ask for the same segment
  why: >-
    A VLAN of a physical network, or the id of a tunnel, carries one network. So does a physical
    network that is used flat.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Neutron::ProviderNet
          properties:
            network_type: vlan
            physical_network: physnet1
            segmentation_id: "100"
        data:
          type: OS::Neutron::ProviderNet
          properties:
            network_type: vlan
            physical_network: physnet1
            segmentation_id: '100'
  replace:
    "'100'": "'101'"

trunk-port-twice:
  summary: A port has two places among the trunks
  why: >-
    A port can be the parent of one trunk or a subport of one, and not both.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        trunk:
          type: OS::Neutron::Trunk
          properties:
            port: uplink
            sub_ports:
              - {port: uplink, segmentation_type: vlan, segmentation_id: 10}
  replace:
    "{port: uplink": "{port: web"

trunk-vlan-twice:
  summary: Two subports of a trunk have the same `segmentation_id`
  why: >-
    The id is what tells the subports of a trunk apart.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        trunk:
          type: OS::Neutron::Trunk
          properties:
            port: uplink
            sub_ports:
              - {port: web, segmentation_type: vlan, segmentation_id: 10}
              - {port: data, segmentation_type: vlan, segmentation_id: 10}
  replace:
    "data, segmentation_type: vlan, segmentation_id: 10": "data, segmentation_type: vlan, segmentation_id: 20"

qos-rules-conflict:
  summary: Two rules of a QoS policy conflict
  why: >-
    A policy can have one rule of each type in each direction, which is `egress` by default. A
    minimum bandwidth cannot be above the limit, and a packet rate for `any` cannot stand beside
    another.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        policy:
          type: OS::Neutron::QoSPolicy
        upload:
          type: OS::Neutron::QoSBandwidthLimitRule
          properties:
            policy: {get_resource: policy}
            max_kbps: 1000
        download:
          type: OS::Neutron::QoSBandwidthLimitRule
          properties:
            policy: {get_resource: policy}
            max_kbps: 2000
            direction: egress
  replace:
    "egress": "ingress"

neutron-rbac-twice:
  summary: A project is given the same access to the same object twice
  why: >-
    Neutron keeps one entry for each object, action and project. `shared: true` on a network is
    itself such an entry, for `*`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            shared: true
        share:
          type: OS::Neutron::RBACPolicy
          properties:
            object_type: network
            object_id: {get_resource: net}
            action: access_as_shared
            target_tenant: "*"
  replace:
    "shared: true": "shared: false"

neutron-rbac-target-not-id:
  summary: An RBAC policy's `target_tenant` is not a project's id
  why: >-
    Heat does not look up a project's name here. Newer releases of Neutron refuse anything but a
    UUID or `*`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        share:
          type: OS::Neutron::RBACPolicy
          properties:
            object_type: network
            object_id: {get_resource: net}
            action: access_as_shared
            target_tenant: finance
  replace:
    "finance": "5f1c0a3e9b7d4c2e8a6f4b1d3c5e7a90"

neutron-text-invalid:
  summary: A name or a description is too long, or a name has a character that Neutron refuses
  why: >-
    Both can have 255 characters. A name cannot start or end with a space, or hold a control
    character or one above U+FFFE, as most emoji are.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            name: "web "
  replace:
    "\"web \"": "web"

neutron-tags-invalid:
  summary: A tag is too long or is listed twice, or there are too many
  why: >-
    A resource can have 50 different tags, of 255 characters each.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
          properties:
            tags: [web, web]
  replace:
    "web, web": "web"
