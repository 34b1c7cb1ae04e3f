verdict: reject
about: A flavor has no memory.
cloud: admin
reason: 'BadRequest: resources.flavor: Invalid input for field/attribute ram. Value: 0. 0 is less than
  the minimum of 1 (HTTP 400)'
