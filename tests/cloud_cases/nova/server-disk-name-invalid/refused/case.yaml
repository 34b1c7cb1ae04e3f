verdict: reject
about: A device name has a space.
reason: 'BadRequest: resources.server: Invalid input for field/attribute device_name. Value: data disk.
  ''data disk'' does not match ''^[a-zA-Z0-9._/-]*$'' (HTTP 400)'
