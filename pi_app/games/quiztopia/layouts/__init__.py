"""Where each thing of Quiztopia's views goes on the screen."""
