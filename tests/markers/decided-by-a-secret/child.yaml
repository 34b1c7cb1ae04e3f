heat_template_version: 2021-04-16
outputs:
  unread: {value: {make_url: {host: 5}}}  # error: type-mismatch
