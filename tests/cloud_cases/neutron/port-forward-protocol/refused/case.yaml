verdict: reject
about: A forward has the protocol icmp6, which only Heat allows.
reason: 'BadRequestException: resources.forward: Invalid input for operation: IP protocol ''icmp6'' is
  not supported. Only protocol names and th'
