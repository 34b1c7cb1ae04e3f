heat_template_version: 2021-04-16
resources:
  parent:
    type: OS::Neutron::Port
    properties:
      network: private
  a:
    type: OS::Neutron::Port
    properties:
      network: private
  b:
    type: OS::Neutron::Port
    properties:
      network: private
  trunk:
    type: OS::Neutron::Trunk
    properties:
      port:
        get_resource: parent
      sub_ports:
        - port:
            get_resource: a
          segmentation_type: vlan
          segmentation_id: 10
        - port:
            get_resource: b
          segmentation_type: vlan
          segmentation_id: 11
