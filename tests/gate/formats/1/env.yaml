resource_registry:
  Site::Net: https://example.org/heat/net.yaml
