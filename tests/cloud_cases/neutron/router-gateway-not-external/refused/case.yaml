verdict: reject
about: A router's gateway is a network of the stack that is not external.
reason: 'BadRequest: resources.router: Bad router request: Network ID is not an external network.'
