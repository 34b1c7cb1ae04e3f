verdict: reject
about: Heat allows the bus lame_bus, and Nova does not.
reason: 'BadRequest: resources.server: Block Device Mapping is Invalid. (HTTP 400)'
