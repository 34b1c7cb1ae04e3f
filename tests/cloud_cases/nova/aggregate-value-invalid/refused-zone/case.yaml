verdict: reject
about: An availability zone has a colon.
cloud: admin
reason: 'BadRequest: resources.aggregate: Invalid input for field/attribute availability_zone. Value:
  east:1. ''east:1'' is not valid under any of the given schemas (HTTP 400)'
