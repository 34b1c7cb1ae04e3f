heat_template_version: 2021-04-16
resources:
  key:
    type: OS::Nova::KeyPair
    properties:
      name:
        get_param: OS::stack_name
      public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINlxm/bOj33Hd8v7jOGJu8HX6DZvC1NDMXhrq7FR1KAx  # error: key-pair-key-invalid
      type: x509
