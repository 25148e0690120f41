"""Speech recognisers, and the encoders that tell voices apart."""
