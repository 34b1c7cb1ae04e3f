verdict: reject
about: An inline rule gives its remote group by name, which Heat checks but does not resolve.
reason: 'NotFound: resources.group: Security group default does not exist'
