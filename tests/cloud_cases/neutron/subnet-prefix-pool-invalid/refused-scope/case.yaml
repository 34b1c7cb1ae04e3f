verdict: reject
about: An IPv6 subnet pool is in an address scope of the default version, 4.
reason: 'BadRequest: resources.pool: Illegal subnetpool association: subnetpool ID cannot associate with
  address scope ID because subnetpool ip_version is not 4.'
