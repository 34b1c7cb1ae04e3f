heat_template_version: 2021-04-16
resources:
  router:
    type: OS::Neutron::Router
    properties:
      ha: false  # warning: router-needs-admin
