"""The web server and its browser crawler, which need the `server` extra. Neither holds a rule."""
