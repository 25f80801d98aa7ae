"""This process's encoder, chat model and sandbox, as the settings have them."""
