verdict: reject
about: A volume type is given encryption twice.
cloud: admin
reason: 'BadRequest: resources.second: Volume type encryption for type ID already exists. (HTTP 400)'
