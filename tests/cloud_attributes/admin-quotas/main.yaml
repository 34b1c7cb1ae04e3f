heat_template_version: 2021-04-16

resources:
  project:
    type: OS::Keystone::Project
  neutron_quota:
    type: OS::Neutron::Quota
    properties: {project: {get_resource: project}, port: 5}
  nova_quota:
    type: OS::Nova::Quota
    properties: {project: {get_resource: project}, cores: 5}
  cinder_quota:
    type: OS::Cinder::Quota
    properties: {project: {get_resource: project}, volumes: 5}
  qos:
    type: OS::Neutron::QoSPolicy
  sharing:
    type: OS::Neutron::RBACPolicy
    properties:
      object_type: qos_policy
      object_id: {get_resource: qos}
      action: access_as_shared
      target_tenant: {get_resource: project}

# tools/record_attributes.py writes the rest. Heat gives null for an output that fails, so each
# value stands in a list, which tells that apart from an attribute that is null.
outputs:
  project: {value: [get_resource: project]}
  project.name: {value: [get_attr: [project, name]]}
  project.parent_id: {value: [get_attr: [project, parent_id]]}
  project.domain_id: {value: [get_attr: [project, domain_id]]}
  project.enabled: {value: [get_attr: [project, enabled]]}
  project.is_domain: {value: [get_attr: [project, is_domain]]}
  project.show: {value: [get_attr: [project, show]]}
  neutron_quota: {value: [get_resource: neutron_quota]}
  neutron_quota.show: {value: [get_attr: [neutron_quota, show]]}
  nova_quota: {value: [get_resource: nova_quota]}
  nova_quota.show: {value: [get_attr: [nova_quota, show]]}
  cinder_quota: {value: [get_resource: cinder_quota]}
  cinder_quota.show: {value: [get_attr: [cinder_quota, show]]}
  qos: {value: [get_resource: qos]}
  qos.rules: {value: [get_attr: [qos, rules]]}
  qos.show: {value: [get_attr: [qos, show]]}
  sharing: {value: [get_resource: sharing]}
  sharing.show: {value: [get_attr: [sharing, show]]}
