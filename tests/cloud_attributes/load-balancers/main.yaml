heat_template_version: 2021-04-16

resources:
  balancer:
    type: OS::Octavia::LoadBalancer
    properties: {vip_subnet: private-subnet}
  listener:
    type: OS::Octavia::Listener
    properties: {loadbalancer: {get_resource: balancer}, protocol: HTTP, protocol_port: 80}
  spare_listener:
    type: OS::Octavia::Listener
    depends_on: rule
    properties: {loadbalancer: {get_resource: balancer}, protocol: TCP, protocol_port: 81}
  spare_pool:
    type: OS::Octavia::Pool
    depends_on: spare_listener
    properties: {loadbalancer: {get_resource: balancer}, protocol: TCP, lb_algorithm: ROUND_ROBIN}
  pool:
    type: OS::Octavia::Pool
    properties: {listener: {get_resource: listener}, protocol: HTTP, lb_algorithm: ROUND_ROBIN}
  member:
    type: OS::Octavia::PoolMember
    properties: {pool: {get_resource: pool}, address: 10.0.0.250, protocol_port: 80}
  monitor:
    type: OS::Octavia::HealthMonitor
    depends_on: member
    properties: {pool: {get_resource: pool}, type: HTTP, delay: 5, timeout: 4, max_retries: 3}
  policy:
    type: OS::Octavia::L7Policy
    depends_on: monitor
    properties: {listener: {get_resource: listener}, action: REJECT}
  rule:
    type: OS::Octavia::L7Rule
    properties: {l7policy: {get_resource: policy}, type: PATH, compare_type: STARTS_WITH, value: /a}

# tools/record_attributes.py writes the rest. Heat gives null for an output that fails, so each
# value stands in a list, which tells that apart from an attribute that is null.
outputs:
  balancer: {value: [get_resource: balancer]}
  balancer.vip_address: {value: [get_attr: [balancer, vip_address]]}
  balancer.vip_port_id: {value: [get_attr: [balancer, vip_port_id]]}
  balancer.vip_subnet_id: {value: [get_attr: [balancer, vip_subnet_id]]}
  balancer.pools: {value: [get_attr: [balancer, pools]]}
  balancer.flavor_id: {value: [get_attr: [balancer, flavor_id]]}
  balancer.show: {value: [get_attr: [balancer, show]]}
  listener: {value: [get_resource: listener]}
  listener.loadbalancers: {value: [get_attr: [listener, loadbalancers]]}
  listener.default_pool_id: {value: [get_attr: [listener, default_pool_id]]}
  listener.show: {value: [get_attr: [listener, show]]}
  spare_listener: {value: [get_resource: spare_listener]}
  spare_listener.loadbalancers: {value: [get_attr: [spare_listener, loadbalancers]]}
  spare_listener.default_pool_id: {value: [get_attr: [spare_listener, default_pool_id]]}
  spare_listener.show: {value: [get_attr: [spare_listener, show]]}
  spare_pool: {value: [get_resource: spare_pool]}
  spare_pool.healthmonitor_id: {value: [get_attr: [spare_pool, healthmonitor_id]]}
  spare_pool.listeners: {value: [get_attr: [spare_pool, listeners]]}
  spare_pool.members: {value: [get_attr: [spare_pool, members]]}
  spare_pool.show: {value: [get_attr: [spare_pool, show]]}
  pool: {value: [get_resource: pool]}
  pool.healthmonitor_id: {value: [get_attr: [pool, healthmonitor_id]]}
  pool.listeners: {value: [get_attr: [pool, listeners]]}
  pool.members: {value: [get_attr: [pool, members]]}
  pool.show: {value: [get_attr: [pool, show]]}
  member: {value: [get_resource: member]}
  member.show: {value: [get_attr: [member, show]]}
  monitor: {value: [get_resource: monitor]}
  monitor.pools: {value: [get_attr: [monitor, pools]]}
  monitor.show: {value: [get_attr: [monitor, show]]}
  policy: {value: [get_resource: policy]}
  policy.rules: {value: [get_attr: [policy, rules]]}
  policy.show: {value: [get_attr: [policy, show]]}
  rule: {value: [get_resource: rule]}
  rule.show: {value: [get_attr: [rule, show]]}
