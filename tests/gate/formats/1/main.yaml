heat_template_version: 2021-04-16
parameters:
  size: {type: number}
  motd: {type: string}
  zone: {type: string}
  mode: {type: string, default: 0755}
resources:
  net: {type: Site::Net}
  thing: {type: Vendor::Thing}
  disk:
    type: Acme::Disk
    properties: {gigabytes: 1, label: data}
