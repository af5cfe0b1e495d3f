"""The screens of Quiztopia."""
