heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  a:
    type: OS::Neutron::RBACPolicy
    properties:
      object_type: network
      object_id:
        get_resource: net
      action: access_as_shared
      target_tenant: project-a  # warning: neutron-rbac-target-not-id
  b:
    type: OS::Neutron::RBACPolicy
    depends_on: a
    properties:
      object_type: network
      object_id:
        get_resource: net
      action: access_as_shared
      target_tenant: project-b  # warning: neutron-rbac-target-not-id
