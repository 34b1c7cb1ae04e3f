verdict: reject
about: A data disk is made from an image and has no volume_size.
reason: 'BadRequest: resources.server: Images with destination_type ''volume'' need to have a non-zero
  size specified (HTTP 400)'
