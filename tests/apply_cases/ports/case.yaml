needs: [subnet, qos_policy, security_group]
updates:
  - name: a port gets other addresses
    properties:
      port.fixed_ips: [{ip_address: 10.0.200.6}, {subnet: private-subnet}]
      port.allowed_address_pairs: [{ip_address: 10.0.203.1}]
  - name: a group gets other rules
    properties:
      group.rules: [{protocol: tcp, port_range_min: 443, port_range_max: 443}]
      group.description: Only TLS
  - name: a rule is replaced
    properties: {rule.port_range_max: 23}
  - name: a port's properties are taken away
    properties:
      port.security_groups: null
      port.allowed_address_pairs: null
      port.qos_policy: null
      port.device_id: null
      port.device_owner: null
      port.tags: null
  - name: a new MAC address changes a port
    properties: {open_port.mac_address: "fa:16:3e:00:00:03"}
  - name: a group is renamed
    properties: {named_group.name: operators}
differs:
  "propagate_uplink_status: null in place of nothing": >-
    an attribute of an extension that the cloud lacks is null, where Heat leaves it out
