verdict: warn
about: An extra spec in the hw namespace is misspelt.
cloud: admin
reason: 'BadRequest: resources.flavor: Validation failed; extra spec ''hw:cpu_polcy'' does not appear
  to be a valid extra spec. (HTTP 400)'
