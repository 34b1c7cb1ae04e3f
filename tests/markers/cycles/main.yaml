heat_template_version: 2021-04-16
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_attr: [b, value]}}}  # error: cycle
  b: {type: OS::Heat::Value, properties: {value: 1}, depends_on: a}
  alone: {type: OS::Heat::None, depends_on: alone}  # error: cycle
