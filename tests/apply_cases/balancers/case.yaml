needs: [subnet]
updates:
  - name: every part of a load balancer changes in place
    properties:
      balancer.name: front
      balancer.description: null
      listener.connection_limit: null
      listener.allowed_cidrs: [10.1.0.0/16]
      pool.lb_algorithm: LEAST_CONNECTIONS
      pool.session_persistence: {type: SOURCE_IP}
      member.weight: 7
      member.tags: [green]
      monitor.delay: 9
      monitor.url_path: null
  - name: a member is replaced
    properties: {member.protocol_port: 8082}
  - name: a second listener takes the spare pool
    set:
      resources.second:
        type: OS::Octavia::Listener
        properties:
          loadbalancer: {get_resource: balancer}
          default_pool: {get_resource: spare_pool}
          protocol: HTTP
          protocol_port: 81
