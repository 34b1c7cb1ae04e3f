verdict: reject
about: Ephemeral disks add up to more than the flavor has.
cloud: admin
reason: 'BadRequest: resources.server: Ephemeral disks requested are larger than the instance type allows.
  If no size is given in one block device mapping, flavor ephemeral size will be used. (HTTP 400)'
