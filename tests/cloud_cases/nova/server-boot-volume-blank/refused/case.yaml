verdict: reject
about: A server boots from a volume with no image.
reason: 'BadRequest: resources.server: Block Device ID is not bootable. (HTTP 400)'
