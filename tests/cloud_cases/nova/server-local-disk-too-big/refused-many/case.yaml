verdict: warn
cloud: admin
about: A server has three local disks beside its root disk.
reason: 'BadRequest: resources.server: Block Device Mapping is Invalid: You specified more local devices
  than the limit allows (HTTP 400)'
