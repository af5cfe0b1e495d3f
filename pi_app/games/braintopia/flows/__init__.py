"""The screens of Braintopia."""
