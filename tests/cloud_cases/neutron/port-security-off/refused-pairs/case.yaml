verdict: reject
about: A port has an allowed address pair, on a network whose port security is off.
reason: 'Conflict: resources.port: Port Security must be enabled in order to have allowed address pairs
  on a port.'
