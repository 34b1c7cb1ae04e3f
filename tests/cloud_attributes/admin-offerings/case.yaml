about: Flavors, volume types and zones, none of which another project can use.
cloud: admin
