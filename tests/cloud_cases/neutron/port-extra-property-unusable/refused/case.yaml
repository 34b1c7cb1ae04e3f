verdict: reject
about: A server's port_extra_properties has a QoS policy, which Heat sends under a key that Neutron does not know.
reason: 'BadRequest: resources.server: Unrecognized attribute(s) ''qos_policy'''
cloud: admin
