"""What the studio offers from the library: icons, stand-in art, fonts and card designs."""
