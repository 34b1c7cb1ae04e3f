verdict: reject
about: A port wants no address, on a network with port security and no subnet.
reason: 'ResourceInError: resources.server: Went to status ERROR due to "Message: Exceeded maximum number
  of retries. Exhausted all hosts available for retrying build failures for instance ID., Code: 500"'
