heat_template_version: 2021-04-16
resources:
  key:
    type: OS::Nova::KeyPair
    properties:
      name:
        get_param: OS::stack_name
      public_key: ~/.ssh/id_rsa.pub  # error: key-pair-key-invalid
