verdict: reject
about: An allocation pool holds the default gateway.
reason: 'Conflict: resources.subnet: Gateway ip 10.5.0.1 conflicts with allocation pool 10.5.0.1-10.5.0.50.'
