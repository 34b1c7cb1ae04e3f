heat_template_version: 2018-08-31
description: Heat meets these faults only after it has created the network.

resources:
  net:
    type: OS::Neutron::Net

  storage:
    type: storage.yaml
    depends_on: net

  workers:
    type: OS::Heat::AutoScalingGroup
    depends_on: net
    properties:
      min_size: 1
      max_size: 4
      resource: {type: Site::Worker}
