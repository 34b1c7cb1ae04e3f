verdict: reject
about: A flavor id has a slash.
cloud: admin
reason: 'BadRequest: resources.flavor: Invalid input for field/attribute id. Value: a/b. ''a/b'' does
  not match ''^(?! )[a-zA-Z0-9. _-]+(?<! )$'' (HTTP 400)'
