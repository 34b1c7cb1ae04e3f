# The names are those of the fixtures, which must come to no harm.
heat_template_version: 2021-04-16
resources:
  balancer: {type: OS::Octavia::LoadBalancer, properties: {name: front, vip_subnet: $subnet}}
  listener:
    type: OS::Octavia::Listener
    properties: {loadbalancer: {get_resource: balancer}, protocol: HTTP, protocol_port: 80}
  pool:
    type: OS::Octavia::Pool
    properties:
      name: back
      listener: {get_resource: listener}
      protocol: HTTP
      lb_algorithm: ROUND_ROBIN
  member:
    type: OS::Octavia::PoolMember
    properties: {pool: {get_resource: pool}, address: 10.0.200.11, protocol_port: 80}
  monitor:
    type: OS::Octavia::HealthMonitor
    properties: {pool: {get_resource: pool}, type: TCP, delay: 5, timeout: 4, max_retries: 3}
outputs:
  address: {value: {get_attr: [balancer, vip_address]}}
