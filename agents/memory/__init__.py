"""What is learned about a candidate across interviews."""
