heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  policy:
    type: OS::Neutron::QoSPolicy
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - subnet:
            get_resource: subnet
          port_extra_properties:
            qos_policy:  # error: port-extra-property-unusable
              get_resource: policy
