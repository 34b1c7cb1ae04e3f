verdict: warn
about: A volume is called vda on a server that boots from an image.
reason: 'BadRequest: resources.server: The volume cannot be assigned the same device name as the root
  device vda (HTTP 400)'
