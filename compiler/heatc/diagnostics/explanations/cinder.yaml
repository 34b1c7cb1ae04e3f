# What Cinder refuses, and what Nova refuses of volumes. The top of core.yaml gives the form.

volume-metadata-invalid:
  summary: Cinder refuses a key or a value of a volume's metadata
  why: >-
    A key may have ASCII letters, digits, spaces and `-_:./`. A value must be a string of at most
    255 characters. Heat converts other values for a server, but not for a volume.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        data:
          type: OS::Cinder::Volume
          properties:
            size: 1
            metadata: {copies: 3}
  replace:
    "3}": "\"3\"}"

volume-text-too-long:
  summary: A volume's name or description is too long
  why: >-
    Each may have 255 characters, not counting white space at the ends.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        data:
          type: OS::Cinder::Volume
          properties:
            size: 1
            description:
              str_replace:
                template: aaaaaaaaaaaaaaaa
                params: {a: bbbbbbbbbbbbbbbb}
  replace:
    "bbbbbbbbbbbbbbbb": "bbbbbbbbbbbbbbb"

volume-smaller-than-source:
  summary: A volume is smaller than its source
  why: >-
    A copy must be at least as large as the volume in `source_volid`. With no `size`, it takes that
    of the source.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        data:
          type: OS::Cinder::Volume
          properties:
            size: 20
        copy:
          type: OS::Cinder::Volume
          properties:
            size: 10
            source_volid: {get_resource: data}
  replace:
    "size: 10": "size: 20"

attachment-mountpoint-invalid:
  summary: An attachment's `mountpoint` is not a device
  why: >-
    Despite its name, `mountpoint` is the device that the server is to see: `/dev/`, lower-case
    letters, and perhaps a number. Nothing is mounted.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
        data:
          type: OS::Cinder::Volume
          properties:
            size: 1
        attached:
          type: OS::Cinder::VolumeAttachment
          properties:
            instance_uuid: {get_resource: web}
            volume_id: {get_resource: data}
            mountpoint: /mnt/data
  replace:
    "/mnt/data": "/dev/vdb"

attachment-volume-shared:
  summary: A volume is attached twice
  why: >-
    Attachments and block device mappings both count. No volume can be on one server twice, and it
    can be on two only if its type has `multiattach: <is> True`; the volume's own `multiattach`
    property is never sent. The cloud's default type is taken to be a plain one. A volume of any
    other type that the stack does not make is not judged.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
        data:
          type: OS::Cinder::Volume
          properties:
            size: 1
        logs:
          type: OS::Cinder::Volume
          properties:
            size: 1
        first:
          type: OS::Cinder::VolumeAttachment
          properties:
            instance_uuid: {get_resource: web}
            volume_id: {get_resource: data}
        second:
          type: OS::Cinder::VolumeAttachment
          properties:
            instance_uuid: {get_resource: web}
            volume_id: {get_resource: "data"}
  replace:
    "\"data\"": "logs"

attachment-device-twice:
  summary: Two disks of a server ask for the same device
  why: >-
    Only the drive letter counts, so `/dev/vdb` and `/dev/sdb` clash. Where Nova honours the name it
    refuses the second disk, and Heat tries again until the stack times out. With libvirt, the disk
    silently gets another name.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        web:
          type: OS::Nova::Server
          properties:
            image: cirros
            flavor: m1.tiny
            networks: [{network: private}]
        data:
          type: OS::Cinder::Volume
          properties:
            size: 1
        logs:
          type: OS::Cinder::Volume
          properties:
            size: 1
        first:
          type: OS::Cinder::VolumeAttachment
          properties:
            instance_uuid: {get_resource: web}
            volume_id: {get_resource: data}
            mountpoint: /dev/vdb
        second:
          type: OS::Cinder::VolumeAttachment
          properties:
            instance_uuid: {get_resource: web}
            volume_id: {get_resource: logs}
            mountpoint: /dev/sdb
  replace:
    "/dev/sdb": "/dev/vdc"

volume-type-value-invalid:
  summary: Cinder refuses a volume type's name, description or metadata
  why: >-
    The name cannot be blank, and the description must be one line. A key of `metadata` may have
    ASCII letters, digits and `-_:.`, and a value must be a string. Each may have 255 characters. A
    type cannot be both `multiattach` and `cacheable`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        shared:
          type: OS::Cinder::VolumeType
          properties:
            name: shared
            metadata: {multiattach: true}
  replace:
    "true": "<is> True"

volume-qos-invalid:
  summary: Cinder refuses a QoS spec
  why: >-
    Each value must be a string of at most 255 characters, a number too. `consumer` is `front-end`,
    `back-end` or `both`.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        slow:
          type: OS::Cinder::QoSSpecs
          properties:
            specs: {read_iops_sec: 100}
  replace:
    "100": "\"100\""

volume-type-name-twice:
  summary: Two volume types, or two QoS specs, have the same name
  why: >-
    The name must be unique in the whole cloud. For two that are created side by side it is a
    warning, since both may pass the check.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        fast:
          type: OS::Cinder::VolumeType
          properties:
            name: fast
        faster:
          type: OS::Cinder::VolumeType
          depends_on: fast
          properties:
            name: "fast"
  replace:
    "\"fast\"": "faster"

volume-type-set-twice:
  summary: A volume type is given QoS specs or encryption twice
  why: >-
    A type can have one set of QoS specs and one encryption. For two that are created side by side
    it is a warning, since both may pass the check.
  files:
    main.yaml: |
      heat_template_version: 2021-04-16
      resources:
        first:
          type: OS::Cinder::EncryptedVolumeType
          properties:
            provider: luks
            volume_type: secret
        second:
          type: OS::Cinder::EncryptedVolumeType
          depends_on: first
          properties:
            provider: luks
            volume_type: "secret"
  replace:
    "\"secret\"": "archive"
