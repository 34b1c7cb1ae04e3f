heat_template_version: 2021-04-16
resources:
  address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      floating_ip_address: 203.0.113.77  # warning: floating-ip-needs-admin
