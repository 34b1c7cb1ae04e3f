# Neutron's routers, routes, floating IPs and security groups. The top of core.yaml gives the keys.

router-gateway-not-external:
  summary: A router's gateway is on a network that is not external
  why: >-
    A network that the stack makes is internal, unless `router:external`, `router_external` or an
    RBAC policy makes it external.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        router:
          type: OS::Neutron::Router
          properties:
            external_gateway_info:
              network: {get_resource: net}
  replace:
    "network: {get_resource: net}": "network: public"

router-needs-admin:
  summary: A router has a property that is kept for administrators
  off_by_default: true
  why: >-
    Neutron's default policy refuses `enable_snat`, `external_fixed_ips`, `ha` and `distributed`
    from a project's member, even with their usual values. Turn this on for templates that members
    deploy.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        router:
          type: OS::Neutron::Router
          properties:
            external_gateway_info: {network: public, enable_snat: true}
    heatc.toml: |
      [severity]
      router-needs-admin = "warning"
  replace:
    ", enable_snat: true": ""

router-subnet-without-gateway:
  summary: A subnet with no gateway address is added to a router
  why: >-
    An interface with `subnet` gives the router that subnet's gateway address. An empty or null
    `gateway_ip` means that there is none.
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
            gateway_ip: null
        router:
          type: OS::Neutron::Router
        interface:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: {get_resource: subnet}
  replace:
    "gateway_ip: null": "gateway_ip: 10.0.0.1"

router-subnet-external-advertisements:
  summary: An IPv6 subnet that expects an outside router is added to a router
  why: >-
    With `ipv6_address_mode` and no `ipv6_ra_mode`, a subnet expects its router advertisements from
    outside Neutron.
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
            cidr: "fd00:1::/64"
            ip_version: 6
            ipv6_address_mode: slaac
        router:
          type: OS::Neutron::Router
        interface:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: {get_resource: subnet}
  replace:
    "ipv6_address_mode: slaac": "ipv6_address_mode: slaac\n      ipv6_ra_mode: slaac"

router-port-unfit:
  summary: A router's port has no address, or several IPv4 addresses
  why: >-
    A port that joins a router needs an address, and can have only one for IPv4.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            no_fixed_ips: true
        router:
          type: OS::Neutron::Router
        interface:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            port: {get_resource: port}
  replace:
    "no_fixed_ips: true": "no_fixed_ips: false"

router-port-in-use:
  summary: A router is given a port that belongs to something else
  why: >-
    A port belongs to one device. A router cannot take one that has a `device_id`, or that a server
    or another interface uses.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        first:
          type: OS::Neutron::RouterInterface
          properties:
            router: east
            port: east-leg
        second:
          type: OS::Neutron::RouterInterface
          properties:
            router: west
            port: east-leg
  replace:
    "west\n      port: east-leg": "west\n      port: west-leg"

router-subnet-twice:
  summary: A router has two interfaces on one subnet
  why: >-
    A router can have one port on a subnet, whether an interface names the subnet or a port on it.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        router:
          type: OS::Neutron::Router
        first:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: web
        second:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: web  # databases
  replace:
    "web  # databases": "databases"

router-gateway-address-taken:
  summary: Something else takes the gateway address that a router needs
  why: >-
    An interface with `subnet` takes that subnet's gateway address, so no port can have it. A second
    router must join the subnet through a `port`.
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
        router:
          type: OS::Neutron::Router
        interface:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: {get_resource: subnet}
        port:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: net}
            fixed_ips: [{ip_address: 10.0.0.1}]
  replace:
    "10.0.0.1}": "10.0.0.10}"

router-subnets-overlap:
  summary: Two subnets of one router share addresses
  why: >-
    Subnets of different networks may overlap, but not once one router joins them.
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
            cidr: 10.0.0.0/16
        other_net:
          type: OS::Neutron::Net
        other:
          type: OS::Neutron::Subnet
          properties:
            network: {get_resource: other_net}
            cidr: 10.0.1.0/24
        router:
          type: OS::Neutron::Router
        interface:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: {get_resource: subnet}
        second:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: {get_resource: other}
  replace:
    "/16": "/24"

route-malformed:
  summary: A route's destination or next hop has the wrong form
  why: >-
    Heat does not check the form of an `OS::Neutron::ExtraRoute`. Neutron wants a destination with a
    prefix length and no host bits, and an address as the next hop.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        route:
          type: OS::Neutron::ExtraRoute
          properties:
            router_id: edge
            destination: 10.9.0.1/24
            nexthop: 10.0.0.9
  replace:
    "10.9.0.1/24": "10.9.0.0/24"

route-nexthop-is-router:
  summary: A route's next hop is the router itself
  why: >-
    The router has the gateway address of each subnet that is added to it, and the addresses of each
    port.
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
        router:
          type: OS::Neutron::Router
        interface:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: {get_resource: subnet}
        routes:
          type: OS::Neutron::ExtraRouteSet
          properties:
            router: {get_resource: router}
            routes: [{destination: 10.9.0.0/24, nexthop: 10.0.0.1}]
  replace:
    "10.0.0.1}": "10.0.0.9}"

route-nexthop-unconnected:
  summary: A route's next hop is on none of the router's subnets
  why: >-
    The router must reach a next hop directly. If it has a gateway on a network that the stack does
    not make, the hop may be there: a private address then gives a warning, and any other nothing.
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
        router:
          type: OS::Neutron::Router
        interface:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: {get_resource: subnet}
        routes:
          type: OS::Neutron::ExtraRouteSet
          properties:
            router: {get_resource: router}
            routes: [{destination: 10.9.0.0/24, nexthop: 10.0.1.9}]
  replace:
    "10.0.1.9": "10.0.0.9"

route-duplicate:
  summary: Two resources give a router the same route
  why: >-
    Heat refuses a route that the router has already. If neither resource waits for the other, both
    may get through, so that is a warning.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        first:
          type: OS::Neutron::ExtraRouteSet
          properties:
            router: edge
            routes: [{destination: 10.9.0.0/24, nexthop: 10.0.0.9}]
        second:
          type: OS::Neutron::ExtraRouteSet
          depends_on: first
          properties:
            router: edge
            routes: [{destination: 10.9.0.0/24, nexthop: 10.0.0.9}]
  replace:
    "first\n    properties:\n      router: edge": "first\n    properties:\n      router: core"

floating-ip-network-not-external:
  summary: A floating IP is taken from a network that cannot give one
  why: >-
    `floating_network` is the external network that the address comes from, not the network of the
    port. It must have an IPv4 subnet.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        net:
          type: OS::Neutron::Net
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: {get_resource: net}
  replace:
    "floating_network: {get_resource: net}": "floating_network: public"

floating-ip-needs-admin:
  summary: A floating IP asks for a particular address
  off_by_default: true
  why: >-
    Neutron's default policy refuses `floating_ip_address` from a project's member. Turn this on for
    templates that members deploy.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            floating_ip_address: 203.0.113.7
    heatc.toml: |
      [severity]
      floating-ip-needs-admin = "warning"
  replace:
    "      floating_ip_address: 203.0.113.7\n": ""

floating-ip-port-empty:
  summary: A floating IP's port is empty or null
  why: >-
    Heat turns a null `port_id` into an empty text, and sends it. Only a property that is left out
    makes a floating IP with no port.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            port_id: null
  replace:
    "      port_id: null\n": ""

floating-ip-address-as-id:
  summary: A floating IP's address is given in place of its id
  why: >-
    Heat passes an association's `floatingip_id` and a server's `floating_ip` to Neutron without
    looking them up.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
        link:
          type: OS::Neutron::FloatingIPAssociation
          properties:
            floatingip_id: {get_attr: [address, floating_ip_address]}
            port_id: {get_resource: port}
  replace:
    "get_attr: [address, floating_ip_address]": "get_resource: address"

floating-ip-without-ipv4:
  summary: A floating IP has no IPv4 address to be bound to
  why: >-
    Floating IPs translate between IPv4 addresses only.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            fixed_ips: [{ip_address: "fd00:1::9"}]
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            port_id: {get_resource: port}
  replace:
    "\"fd00:1::9\"": "10.0.0.9"

floating-ip-ambiguous-address:
  summary: A floating IP does not say which of its port's addresses it is for
  why: >-
    Neutron chooses the address only if the port has exactly one for IPv4.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            fixed_ips: [{ip_address: 10.0.0.8}, {ip_address: 10.0.0.9}]
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            port_id: {get_resource: port}
  replace:
    "port_id: {get_resource: port}": "port_id: {get_resource: port}\n      fixed_ip_address: 10.0.0.9"

floating-ip-address-not-on-port:
  summary: A floating IP is bound to an address that its port lacks
  why: >-
    The address must be one of the port's `fixed_ips`. An allowed address pair does not count.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            fixed_ips: [{ip_address: 10.0.0.8}]
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            port_id: {get_resource: port}
            fixed_ip_address: 10.0.0.9
  replace:
    "10.0.0.9": "10.0.0.8"

floating-ip-unreachable:
  summary: No router leads from a floating IP to its port's subnet
  why: >-
    One router must have both an interface on the port's subnet and a gateway on the floating IP's
    network. This holds for port forwards too.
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
        router:
          type: OS::Neutron::Router
        interface:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: {get_resource: subnet}
        port:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: net}
            fixed_ips: [{subnet: {get_resource: subnet}}]
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            port_id: {get_resource: port}
  replace:
    "  router:\n    type: OS::Neutron::Router\n": "  router:\n    type: OS::Neutron::Router\n    properties:\n      external_gateway_info: {network: public}\n"

floating-ip-twice-on-address:
  summary: One fixed address has two floating IPs
  why: >-
    An address of a port can have one floating IP from each external network.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            port_id: {get_resource: port}
        spare:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            port_id: {get_resource: port}
  replace:
    "spare:\n    type: OS::Neutron::FloatingIP\n    properties:\n      floating_network: public": "spare:\n    type: OS::Neutron::FloatingIP\n    properties:\n      floating_network: partners"

floating-ip-associated-twice:
  summary: One floating IP is bound to two ports
  why: >-
    Neutron moves a floating IP to the port that asks last. The stack is created, and the other port
    has none.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
        other:
          type: OS::Neutron::Port
          properties:
            network: private
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            port_id: {get_resource: port}
        link:
          type: OS::Neutron::FloatingIPAssociation
          properties:
            floatingip_id: {get_resource: address}
            port_id: {get_resource: other}
  replace:
    "      port_id: {get_resource: port}\n": ""

port-forward-without-port-number:
  summary: A port forward has no internal port number
  why: >-
    Heat's schema calls `internal_port_number` optional, but its create fails without it.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
        forward:
          type: OS::Neutron::FloatingIPPortForward
          properties:
            floating_ip: {get_resource: address}
            internal_port: web
            internal_ip_address: 10.0.0.9
            protocol: tcp
            external_port: 2222
  replace:
    "external_port: 2222": "external_port: 2222\n      internal_port_number: 22"

port-forward-protocol:
  summary: A port forward has a protocol that Neutron lacks
  why: >-
    Heat allows `icmp6`, and Neutron does not.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
        forward:
          type: OS::Neutron::FloatingIPPortForward
          properties:
            floating_ip: {get_resource: address}
            internal_port: web
            internal_ip_address: 10.0.0.9
            protocol: icmp6
            external_port: 2222
            internal_port_number: 22
  replace:
    "icmp6": "tcp"

port-forward-duplicate:
  summary: Two port forwards share an end
  why: >-
    For one protocol, a port number of a floating IP can be forwarded once, and a port number of an
    inner address can be the target once.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
        forward:
          type: OS::Neutron::FloatingIPPortForward
          properties:
            floating_ip: {get_resource: address}
            internal_port: web
            internal_ip_address: 10.0.0.9
            protocol: tcp
            external_port: 2222
            internal_port_number: 22
        second:
          type: OS::Neutron::FloatingIPPortForward
          properties:
            floating_ip: {get_resource: address}
            internal_port: web
            internal_ip_address: 10.0.0.9
            protocol: tcp
            external_port: 8080
            internal_port_number: 22  # web
  replace:
    "22  # web": "80"

port-forward-on-associated:
  summary: A port forward uses a floating IP or a port that is bound as a whole
  why: >-
    A floating IP either belongs to one port or forwards port numbers. A port with a floating IP of
    its own cannot be the target of a forward.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: private
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            port_id: {get_resource: port}
        forward:
          type: OS::Neutron::FloatingIPPortForward
          properties:
            floating_ip: {get_resource: address}
            internal_port: web
            internal_ip_address: 10.0.0.9
            protocol: tcp
            external_port: 2222
            internal_port_number: 22
  replace:
    "      port_id: {get_resource: port}\n": ""

security-group-name-reserved:
  summary: A security group is named `default` in other letter case
  why: >-
    Heat refuses the name `default`, and Neutron also refuses it with any capitals.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            name: Default
  replace:
    "Default": "base"

security-group-text-too-long:
  summary: The name or description of a security group or rule is too long
  why: >-
    Neutron stores at most 255 characters of each.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            description:
              str_replace:
                template: XXXXXXXXXXXXXXXX
                params: {X: Sixteen letters.}
  replace:
    "XXXXXXXXXXXXXXXX": "X"

security-group-mixed-state:
  summary: A port has both stateful and stateless security groups
  why: >-
    All groups of a port must agree in `stateful`. A group that leaves it out gives a warning, as a
    project can change the default.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Neutron::SecurityGroup
          properties:
            stateful: true
        dns:
          type: OS::Neutron::SecurityGroup
          properties:
            stateful: false
        port:
          type: OS::Neutron::Port
          properties:
            network: private
            security_groups: [{get_resource: web}, {get_resource: dns}]
  replace:
    "false": "true"

security-rule-ports-without-protocol:
  summary: A security rule has ports and no protocol
  why: >-
    A rule in a group's `rules` has no default protocol, unlike an `OS::Neutron::SecurityGroupRule`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {port_range_min: 22, port_range_max: 22}
  replace:
    "{port_range_min": "{protocol: tcp, port_range_min"

security-rule-protocol-without-ports:
  summary: A security rule has ports, and its protocol has none
  why: >-
    Only TCP, UDP, UDP-Lite, SCTP and DCCP have ports. ICMP uses the two properties for a type and a
    code.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {protocol: vrrp, port_range_min: 112, port_range_max: 112}
  replace:
    ", port_range_min: 112, port_range_max: 112": ""

security-rule-port-zero:
  summary: A security rule's range of ports starts or ends at 0
  why: >-
    Ports run from 1 to 65535. A rule with no range covers them all.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {protocol: tcp, port_range_min: 0, port_range_max: 65535}
  replace:
    ", port_range_min: 0, port_range_max: 65535": ""

security-rule-half-range:
  summary: A security rule has only one end of its range of ports
  why: >-
    Neither end has a default. A single port is a range with the same number at both ends.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {protocol: tcp, port_range_min: 22}
  replace:
    "port_range_min: 22": "port_range_min: 22, port_range_max: 22"

security-rule-range-reversed:
  summary: A security rule's lowest port is above its highest
  why: >-
    Heat does not compare the two in a group's `rules`, so Neutron refuses the rule during the
    create.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {protocol: tcp, port_range_min: 90, port_range_max: 80}
  replace:
    "port_range_min: 90, port_range_max: 80": "port_range_min: 80, port_range_max: 90"

security-rule-icmp-out-of-range:
  summary: An ICMP rule's type or code is above 255
  why: >-
    ICMP has no ports: `port_range_min` is the type of a message, and `port_range_max` its code.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {protocol: icmp, port_range_min: 443, port_range_max: 443}
  replace:
    ", port_range_min: 443, port_range_max: 443": ""

security-rule-icmp-code-without-type:
  summary: An ICMP rule has a code and no type
  why: >-
    For ICMP, `port_range_max` is a code, which has a meaning only within the type in
    `port_range_min`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {protocol: icmp, port_range_max: 0}
  replace:
    "port_range_max: 0": "port_range_min: 8, port_range_max: 0"

security-rule-wrong-ethertype:
  summary: A security rule's prefix or protocol is of the other IP version
  why: >-
    `ethertype` is `IPv4` unless it is given. Neither Heat nor Neutron works it out from the prefix
    or the protocol.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {protocol: tcp, remote_ip_prefix: "::/0"}
  replace:
    "protocol: tcp": "ethertype: IPv6, protocol: tcp"

security-rule-remote-group-by-name:
  summary: A rule in a group's list names its remote group, where only an id works
  why: >-
    Heat accepts a name in `remote_group_id`, and then sends it to Neutron as an id. The
    `remote_group` of an `OS::Neutron::SecurityGroupRule` does take a name.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Neutron::SecurityGroup
          properties:
            name: web
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {remote_mode: remote_group_id, remote_group_id: web}
  replace:
    "remote_group_id: web": "remote_group_id: {get_resource: web}"

security-rule-duplicate:
  summary: A security group has the same rule twice
  why: >-
    Neutron compares rules without their descriptions. A protocol's name equals its number, no
    prefix equals `0.0.0.0/0`, and no range equals 1 to 65535. Two rule resources of which neither
    waits for the other may both get through, so that is a warning.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {protocol: tcp}
              - {protocol: tcp, remote_ip_prefix: 0.0.0.0/0}
  replace:
    "tcp, remote": "udp, remote"

security-rule-remote-group-dropped:
  summary: Heat drops a rule's remote group
  why: >-
    In a group's `rules`, Heat sends `remote_group_id` only with `remote_mode: remote_group_id`.
    Without it the stack is created, and a rule that has no prefix is open to every address.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Neutron::SecurityGroup
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {protocol: tcp, remote_group_id: {get_resource: web}}
  replace:
    "protocol: tcp,": "protocol: tcp, remote_mode: remote_group_id,"

security-rule-remote-prefix-dropped:
  summary: Heat drops a rule's remote prefix
  why: >-
    With `remote_mode: remote_group_id`, Heat does not send `remote_ip_prefix`. The rule covers the
    members of the remote group, or of its own group if it names none.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        group:
          type: OS::Neutron::SecurityGroup
          properties:
            rules:
              - {remote_mode: remote_group_id, remote_ip_prefix: 10.0.0.0/24}
  replace:
    "remote_mode: remote_group_id, ": ""

floating-ip-races-router:
  summary: A floating IP can be bound before its router is ready
  why: >-
    Neutron refuses to bind a floating IP until a router joins the port's subnet to the external
    network. Heat waits for the interface by itself only within one stack, and only if the port's
    `fixed_ips` name the interface's subnet. Otherwise the create fails now and then, and so can the
    delete.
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
        router:
          type: OS::Neutron::Router
          properties:
            external_gateway_info: {network: public}
        interface:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: {get_resource: subnet}
        port:
          type: OS::Neutron::Port
          properties:
            network: {get_resource: net}
        address:
          type: OS::Neutron::FloatingIP
          properties:
            floating_network: public
            port_id: {get_resource: port}
  replace:
    "type: OS::Neutron::FloatingIP": "type: OS::Neutron::FloatingIP\n    depends_on: interface"

route-races-interface:
  summary: A route can be added before the router is on its next hop's subnet
  why: >-
    Heat makes a route wait for the interfaces of its router only within one stack.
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
        router:
          type: OS::Neutron::Router
        interface:
          type: OS::Neutron::RouterInterface
          properties:
            router: {get_resource: router}
            subnet: {get_resource: subnet}
        routes:
          type: routes.yaml
          properties:
            router: {get_resource: router}
    routes.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        router: {type: string}
      resources:
        routes:
          type: OS::Neutron::ExtraRouteSet
          properties:
            router: {get_param: router}
            routes: [{destination: 10.9.0.0/24, nexthop: 10.0.0.9}]
  replace:
    "type: routes.yaml": "type: routes.yaml\n    depends_on: interface"

port-races-subnet:
  summary: A port or a server can be made before its subnet
  why: >-
    Heat makes a port or a server wait for the subnets of its network only within one stack. If it
    comes first, a server or a port with a fixed address fails, and any other port gets no address.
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
        nic:
          type: nic.yaml
          properties:
            network: {get_resource: net}
    nic.yaml: |
      heat_template_version: 2021-04-16
      parameters:
        network: {type: string}
      resources:
        port:
          type: OS::Neutron::Port
          properties:
            network: {get_param: network}
  replace:
    "type: nic.yaml": "type: nic.yaml\n    depends_on: subnet"
