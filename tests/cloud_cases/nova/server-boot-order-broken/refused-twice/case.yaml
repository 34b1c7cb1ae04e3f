verdict: reject
about: Two disks have boot_index 1.
reason: 'BadRequest: resources.server: Block Device Mapping is Invalid: Boot sequence for the instance
  and image/block device mapping combination is not valid. (HTTP 400)'
