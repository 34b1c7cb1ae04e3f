heat_template_version: 2021-04-16
resources:
  key: {type: OS::Nova::KeyPair, properties: {name: made, save_private_key: true}}
