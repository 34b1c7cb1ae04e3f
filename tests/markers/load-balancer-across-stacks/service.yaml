heat_template_version: 2021-04-16

parameters:
  balancer: {type: string}
  port: {type: number}
  protocol: {type: string}

resources:
  listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer: {get_param: balancer}
      protocol: {get_param: protocol}
      protocol_port: {get_param: port}
  pool:
    type: OS::Octavia::Pool
    properties:
      listener: {get_resource: listener}
      protocol: HTTP
      lb_algorithm: ROUND_ROBIN

outputs:
  listener: {value: {get_resource: listener}}
  pool: {value: {get_resource: pool}}
