verdict: reject
about: A trunk's parent is also its subport.
reason: 'Conflict: resources.trunk: Port ID is currently in use and is not eligible for use as a parent
  port.'
