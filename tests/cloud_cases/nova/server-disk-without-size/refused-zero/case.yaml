verdict: reject
about: A disk has a volume_size of 0.
reason: 'BadRequest: resources.server: Invalid input for field/attribute volume_size. Value: 0. 0 is less
  than the minimum of 1 (HTTP 400)'
