heat_template_version: 2021-04-16
resources:
  key:
    type: OS::Nova::KeyPair
    properties:
      name: deploy:key  # error: key-pair-name-invalid
      public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINlxm/bOj33Hd8v7jOGJu8HX6DZvC1NDMXhrq7FR1KAx
