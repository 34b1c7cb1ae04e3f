needs: [router, port, floating_ip]
kills: 4
updates:
  - name: resources are changed, replaced, added and removed
    set:
      resources.port: null
      resources.new_port:
        type: OS::Neutron::Port
        properties: {network: {get_resource: net}, fixed_ips: [{subnet: {get_resource: subnet}}]}
    properties:
      net.tags: [green]
      group.rules: [{protocol: udp}]
      rule.port_range_max: 23
      route.destination: 10.8.0.0/24
      address.port_id: {get_resource: new_port}
