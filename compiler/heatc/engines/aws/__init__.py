"""AWS CloudFormation: its transforms, exports and updates."""
