verdict: reject
about: A mountpoint lacks /dev/.
reason: 'Error: resources.attachment: Failed to attach volume ID to server ID - Invalid input for field/attribute
  device. Value: vdb. ''vdb'' does not match ''(^/dev/x{0,1}[a-z]{0,1}d{0,1})([a-z]+)[0-9]*$'' (HTTP 400)'
