"""What solves a batch of boards."""
