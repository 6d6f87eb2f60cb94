"""The scenes of the player screen. Each turns a public view into a picture, and keeps nothing."""
