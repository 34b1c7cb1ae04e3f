verdict: warn
about: Two servers that are created side by side use one port.
reason: 'ResourceInError: resources.first: Went to status ERROR due to "Message: Build of instance ID
  aborted: Failed to allocate the network(s), not rescheduling., Code: 500"'
