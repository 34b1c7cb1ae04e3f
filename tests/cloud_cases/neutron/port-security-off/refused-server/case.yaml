verdict: reject
about: The port that Heat makes for a server has an address pair and no port security.
reason: 'Conflict: resources.server: Port Security must be enabled in order to have allowed address pairs
  on a port.'
