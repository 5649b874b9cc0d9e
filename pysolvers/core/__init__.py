"""What every puzzle shares: requests and their fields, errors, files, and the clock."""
