verdict: warn
about: An extra spec has a value that Nova does not know.
cloud: admin
reason: 'BadRequest: resources.flavor: Validation failed; ''pinned'' is not one of: dedicated, shared,
  mixed. (HTTP 400)'
