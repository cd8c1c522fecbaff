"""What a detector is: networks, targets, losses and decoding. No Ray, no storage."""
