heat_template_version: 2021-04-16
resources:
  balancer:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: private-subnet
      vip_address: 10.0.200.10
      provider: amphora
      description: The front
  listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer: {get_resource: balancer}
      name: http
      protocol: HTTP
      protocol_port: 80
      connection_limit: 100
      allowed_cidrs: [10.0.0.0/8]
  pool:
    type: OS::Octavia::Pool
    properties:
      listener: {get_resource: listener}
      protocol: HTTP
      lb_algorithm: ROUND_ROBIN
      session_persistence: {type: APP_COOKIE, cookie_name: session}
  spare_pool:
    type: OS::Octavia::Pool
    properties:
      loadbalancer: {get_resource: balancer}
      name: spare
      description: Not in use
      protocol: HTTP
      lb_algorithm: SOURCE_IP
      admin_state_up: false
  member:
    type: OS::Octavia::PoolMember
    properties:
      pool: {get_resource: pool}
      address: 10.0.200.11
      protocol_port: 8080
      subnet: private-subnet
      monitor_address: 10.0.200.12
      monitor_port: 8081
      weight: 5
      tags: [blue]
  monitor:
    type: OS::Octavia::HealthMonitor
    properties:
      pool: {get_resource: pool}
      type: HTTP
      delay: 5
      timeout: 4
      max_retries: 3
      http_method: HEAD
      url_path: /health
      expected_codes: 200-204
outputs:
  balancer: {value: [get_resource: balancer, get_attr: [balancer]]}
  listener: {value: [get_resource: listener, get_attr: [listener]]}
  pool: {value: [get_resource: pool, get_attr: [pool]]}
  member: {value: [get_resource: member, get_attr: [member, show, weight]]}
  monitor: {value: [get_resource: monitor, get_attr: [monitor]]}
