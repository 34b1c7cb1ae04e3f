verdict: reject
about: An allocation pool starts after its end.
reason: 'BadRequest: resources.subnet: The allocation pool {''start'': ''10.5.0.11'', ''end'': ''10.5.0.10''} is
  not valid.'
