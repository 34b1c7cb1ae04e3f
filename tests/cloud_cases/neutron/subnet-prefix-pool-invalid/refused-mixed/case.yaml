verdict: reject
about: A subnet pool has prefixes of both IP versions.
reason: 'BadRequest: resources.pool: Cannot mix IPv4 and IPv6 prefixes in a subnet pool.'
