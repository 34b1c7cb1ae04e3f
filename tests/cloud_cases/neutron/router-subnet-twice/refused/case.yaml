verdict: reject
about: One router gets the same subnet twice, once through a port.
reason: 'BadRequest: resources.second: Bad router request: Router already has a port on subnet ID.'
