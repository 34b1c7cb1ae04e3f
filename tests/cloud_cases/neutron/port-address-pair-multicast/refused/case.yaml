verdict: warn
about: An allowed address pair is VRRP's multicast address.
reason: 'BadRequest: resources.port: IP 224.0.0.18 is a multicast address, which is not supported.'
