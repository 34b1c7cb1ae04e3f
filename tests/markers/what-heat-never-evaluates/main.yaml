heat_template_version: 2021-04-16
conditions:
  never: false
resources:
  child: {type: child.yaml}
  nothing:
    type: OS::Heat::None
    properties:
      unevaluated: {list_join: [',', 5]}
      linked: {get_resource: gone}  # error: unknown-resource
  disabled:
    type: OS::Heat::None
    condition: never
    properties:
      parsed: {str_replace: [a]}  # error: bad-argument
outputs:
  read: {value: {get_attr: [child, read]}}
