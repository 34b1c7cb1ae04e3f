heat_template_version: 2021-04-16
resources:
  project:
    type: OS::Keystone::Project
  quota:
    type: OS::Nova::Quota
    properties:
      project:
        get_resource: project
      floating_ips: 5  # warning: server-quota-retired
