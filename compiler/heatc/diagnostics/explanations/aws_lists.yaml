size-not-listed:
  summary: An instance type, a class or a node type is not in the list of those that the service has
  why: >-
    The message gives the date of the list. A size that is newer than that is sound, so this is only
    a warning. With a region, a size that was not offered there is reported too, and so is a
    database's class that its engine does not run on.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Sized:
          Type: AWS::EC2::LaunchTemplate
          Properties:
            LaunchTemplateData: {InstanceType: t3.mikro}
  replace:
    "t3.mikro": "t3.micro"

engine-not-listed:
  summary: A database's or a cache's engine, or its version, is not listed or has been retired
  why: >-
    The message gives the date of the list. A version that is newer than that is sound, so this is
    only a warning. A database that runs a retired version goes on doing so, but no new one can be
    made with it.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Shop:
          Type: AWS::RDS::DBInstance
          Properties:
            Engine: postgres
            DBInstanceClass: db.m6g.large
            AllocatedStorage: "20"
            MasterUsername: keeper
            ManageMasterUserPassword: true
            EngineVersion: 8.0.39
  replace:
    "8.0.39": "\"17\""

name-not-listed:
  summary: A runtime, a size, a version or a region is not among those that its property lists
  why: >-
    AWS adds to these lists all the time. The message gives the date of ours, and a name that is
    newer than that is sound, so this is only a warning.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Function:
          Type: AWS::Lambda::Function
          Properties:
            Role: arn:aws:iam::111122223333:role/job
            Runtime: python3.31
            Handler: index.run
            Code: {ZipFile: "def run(event, context): pass"}
  replace:
    "python3.31": "python3.13"

service-closed:
  summary: A resource is of a service that AWS has shut down, or for which it has set an end
  why: >-
    Nothing new can be made in a service that has ended. The message gives the day and the date of
    the list, once for each service in a file.
  check: main.yaml --target aws
  files:
    main.yaml: |
      Resources:
        Book:
          Type: AWS::QLDB::Ledger
          Properties:
            PermissionsMode: STANDARD
  replace:
    "AWS::QLDB::Ledger": "AWS::S3::Bucket"
    "PermissionsMode: STANDARD": "VersioningConfiguration: {Status: Enabled}"
