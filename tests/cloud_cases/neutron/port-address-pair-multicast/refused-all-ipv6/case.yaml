verdict: warn
about: An allowed address pair is all of IPv6.
reason: 'BadRequest: resources.port: Subnet ::/0 overlaps with multicast range ff00::/8, which is not
  supported.'
