"""The screens of flash while it is being played. Its notebook and its ending are the usual ones."""
