heat_template_version: 2021-04-16
resources:
  router:
    type: OS::Neutron::Router
    properties:
      name: 'edge '  # error: neutron-text-invalid
