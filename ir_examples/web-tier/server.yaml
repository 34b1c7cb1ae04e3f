heat_template_version: 2021-04-16

parameters:
  name: {type: string}
  network: {type: string}
  password: {type: string, hidden: true}

resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_param: network}

  server:
    type: OS::Nova::Server
    properties:
      name: {get_param: name}
      image: debian
      flavor: m1.small
      admin_pass: {get_param: password}
      networks: [{port: {get_resource: port}}]
      user_data:
        str_replace:
          template: |
            #!/bin/sh
            serve --listen $address
          params:
            $address: {get_attr: [port, fixed_ips, 0, ip_address]}

outputs:
  address:
    value: {get_attr: [port, fixed_ips, 0, ip_address]}
