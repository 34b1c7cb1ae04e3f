verdict: reject
about: An affinity rule is given with the soft policy.
reason: 'BadRequest: resources.group: Only anti-affinity policy supports rules. (HTTP 400)'
