verdict: accept
about: In one stack, a floating IP waits for the interface if its port lists the subnet.
