Mappings:
  Fn::Transform:
    Name: AWS::Include  # warning: not-checked
    Parameters: {Location: s3://snippets/mappings.yaml}
Resources:
  Partly:
    Type: AWS::SSM::Parameter
    Properties:
      Type: String  # warning: not-checked
      Fn::Transform: {Name: AWS::Include, Parameters: {Location: s3://snippets/value.yaml}}
  Packaged:
    Type: !Rain::Module bucket.yaml  # warning: not-checked
  Module:
    Type: Acme::Store::Bucket::MODULE  # warning: not-checked
  Queue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Ref Module.Bucket
      KmsMasterKeyId: !FindInMap [Included, a, b]  # warning: not-checked
      FifoQueue: {Fn::Sub: !Rain::Embed text.txt}  # warning: not-checked
      DelaySeconds: 1000  # error: constraint
