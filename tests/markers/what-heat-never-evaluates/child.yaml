heat_template_version: 2021-04-16
outputs:
  read: {value: {str_split: [',', a, 3]}}  # error: bad-argument
  unread: {value: {str_split: [',', a, 3]}}  # warning: bad-argument
  validated: {value: {get_attr: [gone, value]}}  # error: unknown-resource
