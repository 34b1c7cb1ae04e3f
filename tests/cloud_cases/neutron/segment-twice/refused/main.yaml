heat_template_version: 2021-04-16
resources:
  a:
    type: OS::Neutron::ProviderNet
    properties:
      shared: false
      network_type: vlan
      physical_network: physnet1
      segmentation_id: 3101
  b:
    type: OS::Neutron::ProviderNet
    depends_on: a
    properties:
      shared: false
      network_type: vlan
      physical_network: physnet1
      segmentation_id: 3101  # error: segment-twice
