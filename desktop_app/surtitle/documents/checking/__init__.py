"""Reads a finished file back and compares it with its original.

It shares no code with the format plugins, so it does not share their mistakes.
"""
