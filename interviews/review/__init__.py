"""What a reviewer's work rests on: marks, anonymity and precedents."""
