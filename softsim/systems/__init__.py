"""Systems: recipes, heads, the saved model and explanations."""
