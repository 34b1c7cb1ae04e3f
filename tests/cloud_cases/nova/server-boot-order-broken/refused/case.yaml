verdict: reject
about: The boot order goes from 0 to 2.
reason: 'BadRequest: resources.server: Block Device Mapping is Invalid: Boot sequence for the instance
  and image/block device mapping combination is not valid. (HTTP 400)'
