"""Heat's templates, in HOT and in its CFN dialect, and its environment files."""
