verdict: reject
about: A port lists one allowed address pair twice.
reason: 'BadRequest: resources.port: Request contains duplicate address pair: mac_address None ip_address 10.9.0.1.'
