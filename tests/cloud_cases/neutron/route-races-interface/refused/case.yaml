verdict: warn
about: A nested route overtakes the router interface, which is held back to show it.
reason: 'BadRequest: resources.routes.resources.route: Invalid format for routes: [{''destination'': ''10.9.0.0/24'',
  ''nexthop'': ''10.5.0.9''}], the nexthop is not connected with router'
