verdict: accept
about: The stack that holds the port waits for the subnet.
