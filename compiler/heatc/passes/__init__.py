"""Link, type check, dependencies and lowering. They print nothing and do no I/O."""
