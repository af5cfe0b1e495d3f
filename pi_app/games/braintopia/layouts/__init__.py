"""Where each thing of Braintopia's views goes on the screen."""
