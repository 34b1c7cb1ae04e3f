needs: [subnet]
retains: true
updates:
  - name: a retained resource leaves the template
    set: {resources.dropped: null}
  - name: a retained resource is replaced
    properties: {replaced.name: second}
  - name: a resource is no longer retained
    set: {resources.freed.deletion_policy: Delete}
  - name: a condition switches a resource on
    parameters: {more: true}
  - name: a condition switches a resource off
    parameters: {more: false}
  - name: a resource changes its type
    set: {resources.port: {type: OS::Neutron::SecurityGroup, properties: {name: mine}}}
