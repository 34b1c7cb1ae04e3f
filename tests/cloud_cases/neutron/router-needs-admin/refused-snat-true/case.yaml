verdict: warn
about: A member sets enable_snat to true.
reason: 'Forbidden: resources.router: (rule:create_router and (rule:create_router:external_gateway_info
  and (rule:create_router:external_gateway_info:network_id and rule:create_router:external_gateway_info:enable_snat)))
  is disallowed by policy'
