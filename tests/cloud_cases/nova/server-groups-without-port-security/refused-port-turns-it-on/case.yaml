verdict: reject
about: Nova looks at the network, though the port turns port security on.
reason: 'ResourceInError: resources.server: Went to status ERROR due to "Message: Exceeded maximum number
  of retries. Exhausted all hosts available for retrying build failures for instance ID., Code: 500"'
