verdict: reject
about: The older mapping boots from a volume with no image.
reason: 'BadRequest: resources.server: Block Device ID is not bootable. (HTTP 400)'
