heat_template_version: 2021-04-16
resources:
  api_vip_port:
    type: OS::Neutron::Port
    properties: {network: private, fixed_ips: [{ip_address: 10.0.0.5}]}
  held:
    type: OS::Neutron::Port
    properties: {network: private, name: reserved-for-ingress}
  forgotten:  # warning: unused-port
    type: OS::Neutron::Port
    properties: {network: private, fixed_ips: [{ip_address: 10.0.0.6}]}
  server:
    type: OS::Nova::Server
    properties: {image: cirros, flavor: m1.tiny, networks: [{network: private}]}
