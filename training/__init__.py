"""Training the judge: `python -m training`. Nothing here is shipped or run by the product."""
