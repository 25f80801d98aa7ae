"""Views, forms and template tags for candidates and coaches."""
