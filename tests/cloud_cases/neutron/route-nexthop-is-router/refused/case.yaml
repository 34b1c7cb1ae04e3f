verdict: reject
about: A next hop is the router's own address.
reason: 'BadRequest: resources.routes: Invalid format for routes: [{''destination'': ''10.9.0.0/24'',
  ''nexthop'': ''10.5.0.1''}], the nexthop is used by router'
