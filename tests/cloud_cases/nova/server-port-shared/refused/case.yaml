verdict: reject
about: Two servers use one port.
reason: 'Conflict: resources.second: Port ID is still in use. (HTTP 409)'
