"""What goes back to the person: the response, its wording and its exports."""
