"""Runs Mozilla's Firefox Translations models, which are in Marian's format, on ONNX Runtime."""
