"""Following toys through time: schedule a look, observe, associate, and update the world model."""
