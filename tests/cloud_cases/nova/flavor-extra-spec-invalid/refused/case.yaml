verdict: reject
about: An extra spec is a YAML boolean.
cloud: admin
reason: 'BadRequest: resources.flavor: Invalid input for field/attribute hw:boot_menu. Value: True. True
  is not of type ''string'', ''number'' (HTTP 400)'
