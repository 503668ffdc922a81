"""Starting, saving and making games."""
