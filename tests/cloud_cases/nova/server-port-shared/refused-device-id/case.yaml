verdict: reject
about: A port has a device_id of its own already.
reason: 'Conflict: resources.server: Port ID is still in use. (HTTP 409)'
