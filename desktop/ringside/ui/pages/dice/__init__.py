"""The Dice page: free rolls, their chances, and how fair the dice have been."""
