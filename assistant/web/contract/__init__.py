"""What the page and the server send each other. `.ci/page/check` holds the page's scripts to it."""
