"""What can be read from a recording: tables, pictures, loads and relays. Nothing here simulates."""
