heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  policy:
    type: OS::Neutron::QoSPolicy
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - network:
            get_resource: net
          port_extra_properties:
            qos_policy:  # error: port-extra-property-unusable
              get_resource: policy
