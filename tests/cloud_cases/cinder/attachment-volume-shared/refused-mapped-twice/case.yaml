verdict: reject
about: One server maps one volume twice.
reason: 'ResourceInError: resources.server: Went to status ERROR due to "Message: Build of instance ID
  aborted: Resource conflict: duplicate connectors detected on volume ID (HTTP 409)'
