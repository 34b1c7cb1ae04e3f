verdict: reject
about: A server has a security group on a network with port security off.
reason: 'ResourceInError: resources.server: Went to status ERROR due to "Message: Exceeded maximum number
  of retries. Exhausted all hosts available for retrying build failures for instance ID., Code: 500"'
