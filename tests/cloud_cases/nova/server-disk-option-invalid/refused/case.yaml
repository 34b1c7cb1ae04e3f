verdict: reject
about: A volume that exists already is given a volume_type.
reason: 'BadRequest: resources.server: Block Device Mapping is Invalid: Specifying volume type to existing
  volume is not supported. (HTTP 400)'
