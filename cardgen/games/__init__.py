"""The rules of the bundled games. They use only what a designer's own rules can."""
