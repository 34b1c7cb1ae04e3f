verdict: reject
about: A metadata value of an aggregate is a YAML boolean.
cloud: admin
reason: 'BadRequest: resources.aggregate: Invalid input for field/attribute ssd. Value: True. True is
  not of type ''string'', ''null'' (HTTP 400)'
