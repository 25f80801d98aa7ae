"""Where everything meets: interviews in the database, and every way in to them."""
