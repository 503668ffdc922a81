"""From pixels to millimetres: markers, lenses, profiles, and a camera that drifts."""
