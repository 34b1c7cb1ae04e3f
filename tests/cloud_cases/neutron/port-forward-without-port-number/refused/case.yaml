verdict: reject
about: A port forward leaves out internal_port_number, which the schema calls optional.
reason: 'KeyError: resources.forward: ''internal_port_number'''
