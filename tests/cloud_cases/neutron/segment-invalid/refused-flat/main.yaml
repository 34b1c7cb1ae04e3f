heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::ProviderNet
    properties:
      shared: false
      network_type: flat  # error: segment-invalid
