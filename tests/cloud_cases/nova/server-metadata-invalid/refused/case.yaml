verdict: reject
about: A metadata key has a slash.
reason: 'BadRequest: resources.server: Invalid input for field/attribute metadata. Value: {''example.org/role'':
  ''web''}. ''example.org/role'' does not match any of the regexes: ''^[a-zA-Z0-9-_:. ]{1,255}$'' (HTTP
  400)'
