verdict: reject
about: A next hop is just outside the router's only subnet.
reason: 'BadRequest: resources.route: Invalid format for routes: [{''destination'': ''10.9.0.0/24'', ''nexthop'':
  ''10.5.1.0''}], the nexthop is not connected with router'
