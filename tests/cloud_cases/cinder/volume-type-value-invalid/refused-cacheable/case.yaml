verdict: reject
about: A volume type is both multiattach and cacheable.
cloud: admin
reason: 'BadRequest: resources.kind: cacheable cannot be set with multiattach. (HTTP 400)'
