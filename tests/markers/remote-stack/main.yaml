heat_template_version: 2021-04-16
resources:
  remote:
    type: OS::Heat::Stack
    properties:
      template: {get_file: child.yaml}
      parameters: {size: large}  # error: type-mismatch
outputs:
  good: {value: {get_attr: [remote, outputs, disk]}}
  typo: {value: {get_attr: [remote, outputs, dsik]}}  # warning: empty-lookup
