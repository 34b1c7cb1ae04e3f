verdict: reject
about: A flavor has an rxtx_factor of 0.
cloud: admin
reason: 'BadRequest: resources.flavor: Invalid input for field/attribute rxtx_factor. Value: 0.0. 0.0
  is less than or equal to the minimum of 0 (HTTP 400)'
