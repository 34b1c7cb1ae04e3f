verdict: reject
about: A tag has a slash.
reason: 'BadRequest: resources.server: Invalid input for field/attribute 0. Value: role/web. ''role/web''
  does not match ''^[^,/]*$'' (HTTP 400)'
