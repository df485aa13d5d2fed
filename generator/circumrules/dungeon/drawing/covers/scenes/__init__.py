"""The pictures, by theme. Each scene is a function that draws on a `Cut`, from the back to the front."""
