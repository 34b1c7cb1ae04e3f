heat_template_version: 2021-04-16

resources:
  lb:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: private-subnet
  pool:
    type: OS::Octavia::Pool
    properties:
      loadbalancer:
        get_resource: lb
      protocol: HTTP
      lb_algorithm: ROUND_ROBIN
  other:
    type: OS::Octavia::Pool
    depends_on: pool
    properties:
      loadbalancer:
        get_resource: lb
      protocol: HTTP
      lb_algorithm: ROUND_ROBIN
  monitor:
    type: OS::Octavia::HealthMonitor
    depends_on: other
    properties:
      pool:
        get_resource: pool
      type: HTTP
      delay: 5
      timeout: 3
      max_retries: 3
  second:
    type: OS::Octavia::HealthMonitor
    depends_on: monitor
    properties:
      pool:
        get_resource: other
      type: TCP
      delay: 5
      timeout: 3
      max_retries: 3
