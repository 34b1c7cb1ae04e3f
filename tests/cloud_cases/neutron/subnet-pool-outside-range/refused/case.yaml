verdict: reject
about: An allocation pool ends at the broadcast address.
reason: 'BadRequest: resources.subnet: The allocation pool 10.5.0.10-10.5.0.255 spans beyond the subnet cidr 10.5.0.0/24.'
