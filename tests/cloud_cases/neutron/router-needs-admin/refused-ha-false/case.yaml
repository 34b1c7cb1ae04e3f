verdict: warn
about: A member sets ha to false.
reason: 'Forbidden: resources.router: (rule:create_router and rule:create_router:ha) is disallowed by
  policy'
