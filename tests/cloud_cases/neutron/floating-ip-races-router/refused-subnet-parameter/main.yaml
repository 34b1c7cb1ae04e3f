heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
  edge:
    type: edge.yaml
    properties:
      net:
        get_resource: net
      subnet:
        get_resource: subnet
