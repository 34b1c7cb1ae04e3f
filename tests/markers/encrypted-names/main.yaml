heat_template_version: 2021-04-16
parameters:
  given: {type: string}
  by_default: {type: string}
