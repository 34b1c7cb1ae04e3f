verdict: reject
about: A server's fixed_ip is in no subnet of its network.
reason: 'ResourceInError: resources.server: Went to status ERROR due to "Message: Build of instance ID
  aborted: Invalid input received: Fixed IP 10.6.0.5 is not a valid ip address for network ID., Code:
  500"'
