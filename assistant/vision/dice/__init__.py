"""Reading dice from a picture of a tray."""
