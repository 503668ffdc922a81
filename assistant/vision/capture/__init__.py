"""Where pictures come from: webcams, browsers, streams, videos and files."""
