verdict: reject
about: Heat turns a null port number into 0.
reason: 'BadRequest: resources.g: Invalid value for port 0'
