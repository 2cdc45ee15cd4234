"""What the HTTP tests and the soak test share."""
