verdict: reject
about: A floating IP's port is on a subnet with no router.
reason: 'NotFound: resources.address: External network ID is not reachable from subnet ID.  Therefore,
  cannot associate Port ID with a Floating IP.'
