heat_template_version: 2018-08-31
description: Functions over an attribute. Heat's precheck gives map_merge a null, and refuses it.

resources:
  labels:
    type: labels.yaml

  server:
    type: OS::Nova::Server
    properties:
      image: debian
      flavor: m1.small
      metadata:
        map_merge: {get_attr: [labels, all]}
      user_data:
        list_join: [' ', {get_attr: [labels, all]}]
