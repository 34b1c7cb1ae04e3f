verdict: reject
about: A tag has 61 characters.
reason: 'BadRequest: resources.server: Invalid input for field/attribute 0. Value: xxxxxxxxxxxxxxxxxxxxxxxx....
  ''xxxxxxxxxxxxxxxxxxxxxxxx...'' is too long (HTTP 400)'
