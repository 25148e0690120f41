"""What XLIFF and PO share: the strings of programs, and files that hold both languages."""
