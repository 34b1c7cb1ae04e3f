verdict: reject
about: A server has two swap disks.
reason: 'BadRequest: resources.server: Block Device Mapping is Invalid: More than one swap drive requested.
  (HTTP 400)'
