heat_template_version: 2021-04-16
parameters:
  value: {type: json}
resources:
  inner: {type: OS::Neutron::Net}
