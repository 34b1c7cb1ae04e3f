heat_template_version: 2021-04-16
resources:
  web:
    type: server.yaml
    properties:
      flavour: m1.small  # error: unknown-property
