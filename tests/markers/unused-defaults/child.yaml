heat_template_version: 2021-04-16
parameters:
  flag: {type: boolean, default: {}}  # warning: type-mismatch
