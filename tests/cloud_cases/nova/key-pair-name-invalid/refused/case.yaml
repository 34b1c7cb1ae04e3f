verdict: reject
about: A key pair name has a colon.
reason: 'BadRequest: resources.key: Invalid input for field/attribute name. Value: deploy:key. ''deploy:key''
  does not match ''^[_\\-\\@\\. a-zA-Z0-9]+$'' (HTTP 400)'
