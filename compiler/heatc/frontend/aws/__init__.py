"""CloudFormation's templates and parameter files, with its transforms."""
