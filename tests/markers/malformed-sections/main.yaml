heat_template_version: 2021-04-16
parameters:
  untyped: {default: 1}  # error: bad-parameter
  ranged: {type: string, constraints: [{range: {min: 1}}]}  # error: bad-parameter
parameter_groups:
  - parameters: [untyped, gone]  # error: unknown-parameter
conditions:
  text: 'true'  # error: bad-condition
resources:
  a/b: {type: OS::Heat::None}  # error: bad-name
  policy: {type: OS::Heat::None, deletion_policy: Keep}  # error: bad-structure
  key: {type: OS::Heat::None, depends: policy}  # error: unknown-key
outputs:
  old: {value: {Ref: untyped}}  # error: removed-function
  silenced: {value: [{get_param: untyped}, {get_resource: key}]}
