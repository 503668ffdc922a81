"""The page itself, and the view that it polls."""
