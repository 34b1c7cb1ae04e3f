verdict: warn
about: A port has eleven allowed address pairs.
reason: 'BadRequest: resources.port: The number of allowed address pair exceeds the maximum 10.'
