resource_registry:
  Site::Disk: OS::Cinder::Volume
