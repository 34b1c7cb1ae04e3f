heat_template_version: 2021-04-16
resources:
  key: {type: OS::Heat::Value, properties: {value: web}}
  table: {type: OS::Heat::Value, properties: {value: {web: 80}}}
  ordered: {type: OS::Heat::Value, properties: {value: {web: 80}}, depends_on: key}
  readers:
    type: OS::Heat::Value
    properties:
      value:
        - {get_attr: [table, value, {get_attr: [key, value]}]}  # error: late-value
        - {get_attr: [ordered, value, {get_attr: [key, value]}]}
