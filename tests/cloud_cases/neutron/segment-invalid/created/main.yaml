heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::ProviderNet
    properties:
      shared: false
      network_type: vlan
      physical_network: physnet1
      segmentation_id: 4094
