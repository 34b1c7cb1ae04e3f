verdict: reject
about: Two allocation pools share one address.
reason: 'Conflict: resources.subnet: Found overlapping allocation pools: 10.5.0.10-10.5.0.50 10.5.0.50-10.5.0.90
  for subnet 10.5.0.0/24.'
