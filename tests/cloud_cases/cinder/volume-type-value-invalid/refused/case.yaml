verdict: reject
about: A metadata value of a volume type is a YAML boolean.
cloud: admin
reason: 'BadRequest: resources.kind: Invalid input for field/attribute multiattach. Value: True. True
  is not of type ''string'', ''null'' (HTTP 400)'
