heat_template_version: 2021-04-16
resources:
  first:
    type: OS::Nova::KeyPair
    properties:
      name: key-twice
      public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINlxm/bOj33Hd8v7jOGJu8HX6DZvC1NDMXhrq7FR1KAx
  second:
    type: OS::Nova::KeyPair
    properties:
      name: key-twice  # error: key-pair-name-twice
      public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINlxm/bOj33Hd8v7jOGJu8HX6DZvC1NDMXhrq7FR1KAx
