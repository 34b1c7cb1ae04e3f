needs: [port]
updates:
  - name: a trunk's sub-ports change
    properties:
      trunk.sub_ports:
        - {port: {get_resource: one}, segmentation_type: vlan, segmentation_id: 111}
        - {port: {get_resource: two}, segmentation_type: vlan, segmentation_id: 102}
  - name: a trunk is named and emptied
    properties: {trunk.name: lanes, trunk.sub_ports: null}
  - name: a trunk's port cannot change
    properties: {trunk.port: $port}
    refused: true
