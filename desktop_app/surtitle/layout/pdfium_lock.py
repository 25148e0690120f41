"""PDFium is not thread-safe, even across documents. Whoever uses it holds this."""

import threading

PDFIUM = threading.RLock()
