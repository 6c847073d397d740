"""The frozen values that the stages pass on, and the small languages inside them."""
