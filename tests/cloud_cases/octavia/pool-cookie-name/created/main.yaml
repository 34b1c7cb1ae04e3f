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
      session_persistence:
        type: APP_COOKIE
        cookie_name: 'app.session-id_$1'
