"""Capture on Windows, through PrintWindow. It uses no Qt, so that it also runs under Wine."""
