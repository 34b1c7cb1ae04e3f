verdict: reject
about: A minimum bandwidth is above the limit.
cloud: admin
reason: 'Conflict: resources.minimum: Unable to add the rule with value 1001 to the policy ID as the existing
  rule of type bandwidth_limit has value 1000.'
