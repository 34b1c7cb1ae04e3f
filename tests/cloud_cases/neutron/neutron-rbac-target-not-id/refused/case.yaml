verdict: warn
about: RBAC policies name their projects where Neutron wants ids.
reason: 'BadRequest: resources.a: Invalid input for operation: ''project-a'' is not a valid target
  project ID; expected a UUID or ''*''.'
