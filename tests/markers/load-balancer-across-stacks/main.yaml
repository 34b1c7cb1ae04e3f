heat_template_version: 2021-04-16

parameters:
  with_admin: {type: boolean}
  protocol:
    type: string
    constraints:
      - allowed_values: [HTTP, TCP]

conditions:
  has_admin: {get_param: with_admin}

resources:
  balancer:
    type: OS::Octavia::LoadBalancer
    properties: {vip_subnet: private-subnet}

  site:
    type: service.yaml
    properties:
      balancer: {get_resource: balancer}
      port: 80
      protocol: {get_param: protocol}
  # Whichever protocol the site has, it runs on TCP.
  tunnel:
    type: OS::Octavia::Listener
    depends_on: site
    properties:
      loadbalancer: {get_resource: balancer}
      protocol: TCP
      protocol_port: 80  # error: listener-port-twice
  admin:
    type: OS::Octavia::Listener
    condition: has_admin
    depends_on: site
    properties:
      loadbalancer: {get_resource: balancer}
      protocol: HTTP
      protocol_port: 80  # warning: listener-port-twice
  datagrams:
    type: OS::Octavia::Listener
    properties:
      loadbalancer: {get_resource: balancer}
      protocol: UDP
      protocol_port: 80

  # Only one of these two ever exists.
  open:
    type: OS::Octavia::Listener
    condition: has_admin
    properties: {loadbalancer: {get_resource: balancer}, protocol: HTTP, protocol_port: 8080}
  closed:
    type: OS::Octavia::Listener
    condition: {not: has_admin}
    properties: {loadbalancer: {get_resource: balancer}, protocol: TCP, protocol_port: 8080}

  second_pool:
    type: OS::Octavia::Pool
    properties:
      listener: {get_attr: [site, listener]}  # error: pool-second-default
      protocol: HTTP
      lb_algorithm: ROUND_ROBIN
  datagram_pool:
    type: OS::Octavia::Pool
    properties:
      listener: {get_resource: datagrams}
      protocol:
        if:
          - has_admin
          - TCP  # warning: pool-protocol-mismatch
          - UDP
      lb_algorithm: ROUND_ROBIN
  monitor:
    type: OS::Octavia::HealthMonitor
    properties:
      pool: {get_attr: [site, pool]}
      type: UDP-CONNECT  # error: monitor-type-mismatch
      delay: 5
      timeout: 3
      max_retries: 3

  same_members:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: OS::Octavia::PoolMember
        properties:
          pool: {get_attr: [site, pool]}
          address: 10.0.0.5  # error: member-twice
          protocol_port: 80
  numbered_members:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: OS::Octavia::PoolMember
        properties:
          pool: {get_attr: [site, pool]}
          address: 10.0.0.1%index%
          protocol_port: 80
  # Each has the address of a port of its own, although none is known yet.
  back_ends:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: back-end.yaml
        properties:
          pool: {get_attr: [site, pool]}
