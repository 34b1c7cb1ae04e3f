verdict: accept
about: A forward has the protocol icmp.
