heat_template_version: 2021-04-16
resources:
  key:
    type: OS::Nova::KeyPair
    properties:
      name: key-word
      public_key: example  # error: key-pair-key-invalid
