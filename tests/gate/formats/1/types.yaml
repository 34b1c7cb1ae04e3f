resource_type: Acme::Disk
properties:
  gigabytes: {type: integer, required: true}
