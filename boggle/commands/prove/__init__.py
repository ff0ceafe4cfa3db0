"""`prove`: every board that reaches a score, by branch and bound over classes of boards."""
