heat_template_version: 2021-04-16
description: A count and a condition that are inputs, so that the executor decides them.

parameters:
  disks: {type: number}
  public: {type: boolean}

conditions:
  is_public: {get_param: public}

resources:
  port:
    type: OS::Neutron::Port
    properties: {network: private}

  floating:
    type: OS::Neutron::FloatingIP
    condition: is_public
    properties:
      floating_network: public
      port_id: {get_resource: port}

  volumes:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: disks}
      resource_def:
        type: Site::Disk
        properties: {size: 10, name: disk-%index%}

outputs:
  address:
    value:
      if:
        - is_public
        - {get_attr: [floating, floating_ip_address]}
        - {get_attr: [port, fixed_ips, 0, ip_address]}
  volumes:
    value: {get_attr: [volumes, refs]}
