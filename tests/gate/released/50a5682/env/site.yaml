resource_registry:
  Site::Disk: ../site/disk.yaml
