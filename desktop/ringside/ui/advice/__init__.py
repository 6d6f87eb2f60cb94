"""Win chances, hints and reviews, as the GM sees them."""
