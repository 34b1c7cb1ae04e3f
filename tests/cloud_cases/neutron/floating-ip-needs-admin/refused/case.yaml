verdict: warn
about: A member chooses the floating address.
reason: 'Forbidden: resources.address: (rule:create_floatingip and rule:create_floatingip:floating_ip_address)
  is disallowed by policy'
