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
      protocol: UDP
      lb_algorithm: ROUND_ROBIN
  monitor:
    type: OS::Octavia::HealthMonitor
    properties:
      pool:
        get_resource: pool
      type: HTTP
      delay: 5
      timeout: 3
      max_retries: 3
