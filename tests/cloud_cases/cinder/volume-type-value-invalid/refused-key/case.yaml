verdict: reject
about: A metadata key of a volume type has a space.
cloud: admin
reason: 'BadRequest: resources.kind: Invalid input for field/attribute extra_specs. Value: {''a b'': ''c''}.
  ''a b'' does not match any of the regexes: ''^[a-zA-Z0-9-_:.]{1,255}$'' (HTTP 400)'
